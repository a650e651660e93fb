"""The Language Server Protocol. Handlers only translate to and from `ide`."""
