"""Finding declarations and uses, in one file and across the project."""
