"""The checks. Each has a readable name and documents itself."""
