"""Scopes, modules and declared types of JavaScript, in the same model as ActionScript's."""
