"""Plain sentences on why a compiler emits what it does, and on what the VM makes of it."""
