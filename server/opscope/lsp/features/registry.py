"""Collects the handlers, for the server to offer."""

from collections.abc import Awaitable, Callable
from typing import Any, Final, NamedTuple, TypeVar

from opscope.lsp.session import Session

Handler = Callable[[Session, Any], Awaitable[object]]
HandlerT = TypeVar("HandlerT", bound=Handler)


class Feature(NamedTuple):
    method: str
    options: object
    handler: Handler


class Features(list[Feature]):
    def on(self, method: str, options: object = None) -> Callable[[HandlerT], HandlerT]:
        def add(handler: HandlerT) -> HandlerT:
            self.append(Feature(method, options, handler))
            return handler

        return add


# What a request that reads the whole project is called while it lasts.
INDEXING: Final = "Indexing"
