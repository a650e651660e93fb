"""The `opscope` command and its output formats."""
