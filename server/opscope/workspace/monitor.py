"""Lets whoever asked follow a search of the whole project, and call it off."""


class SearchCancelledError(Exception):
    pass


class Monitor:
    """Used as it is, it does neither."""

    def step(self, done: int, total: int) -> None:
        """Called before each file. May raise `SearchCancelledError`."""
