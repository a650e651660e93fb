"""What a file or a library offers to other code, as plain data."""
