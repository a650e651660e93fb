"""Output formats. Each turns plain data into text, and none writes or analyses anything."""
