"""Whatever edits the user's code: renames, moves and quick fixes."""
