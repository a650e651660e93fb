"""From text to a typed tree. Knows nothing of other files, names or types."""
