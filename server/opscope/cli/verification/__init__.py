"""`opscope verify`: the one place where opscope runs the user's code."""
