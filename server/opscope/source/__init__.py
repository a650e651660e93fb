"""Text, positions and diagnostics: the vocabulary that every other layer shares."""
