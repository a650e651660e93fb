"""Scopes, name resolution and declared types: the program as the compiler sees it."""
