"""What is on disk: configuration, source files, the SDK and compiled libraries."""
