"""Routes: declaring one beside its handler, and finding the one that a request is for.

A handler is a function or method, which may be async. The names of its parameters say what it is given:

- a name that stands in braces in the path: that part of the path;
- `body`: the request's JSON, checked against the annotation (or the raw body, if that is `bytes`);
- `query`: the query string, checked against the annotation;
- `person`: the id of the person who asks;
- `request`: the whole `Request`.

It returns an `Answer`, or a value to be sent as JSON, or None for "204 No Content", and it refuses by raising a
`Refusal`. The client's types are generated from the annotations. docs/researcher/protocol.md lists the routes.
"""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

import msgspec

from reverie.app.requests import Answer, Request

Handler = TypeVar("Handler", bound=Callable[..., Any])


class _Declaration(NamedTuple):
    line: str
    status: int
    gives: object
    stores: bool
    holds_person: bool


def route(
    line: str, *, status: int = 200, gives: object = None, stores: bool = False, holds_person: bool = True
) -> Callable[[Handler], Handler]:
    """Declare a handler: `@route("POST /tables/{table_id}/join")`.

    A handler that returns JSON which a job has already encoded names that JSON's type in `gives`.

    `stores` marks a route that keeps something new, which a public server counts against the asker's address. A
    table needs no mark, since the lobby counts it.

    Unless the method is GET, the person cannot be merged into another while the handler runs. A handler that holds
    people itself, with `Identities.alone`, says `holds_person=False`.
    """

    def declare(handler: Handler) -> Handler:
        vars(handler)["declaration"] = _Declaration(line, status, gives, stores, holds_person)
        return handler

    return declare


@dataclass(frozen=True)
class Route:
    """A method and a path, with the handler that answers them."""

    method: str
    path: str
    status: int
    handler: Callable[..., Any]
    takes: dict[str, Any]
    """The type of each of the handler's parameters."""
    gives: object
    stores: bool
    holds_person: bool

    def match(self, path: str) -> dict[str, str] | None:
        """Return what stands in a path for each name in braces, or None if the path is not this route's."""
        wanted, given = self.path.split("/"), path.removesuffix("/").split("/")
        if len(wanted) != len(given):
            return None
        named_parts = {}
        for pattern, part in zip(wanted, given, strict=True):
            if pattern.startswith("{"):
                named_parts[pattern.strip("{}")] = part
            elif pattern != part:
                return None
        return named_parts

    async def call(self, request: Request, named_parts: dict[str, str]) -> Answer:
        """Give the handler what it asks for, and turn what it returns into an answer."""
        value = self.handler(**{name: self._argument(name, request, named_parts) for name in self.takes})
        if inspect.isawaitable(value):
            value = await value
        if value is None:
            return Answer(b"", None, status=204)
        if isinstance(value, Answer):
            return value
        return Answer(msgspec.json.encode(value), status=self.status)

    def _argument(self, name: str, request: Request, named_parts: dict[str, str]) -> object:
        match name:
            case "request":
                return request
            case "person":
                return request.person
            case "query":
                return request.parameters(self.takes[name])
            case "body":
                return request.body if self.takes[name] is bytes else request.json(self.takes[name])
            case _:
                return named_parts[name]


def routes_of(features: Iterable[object]) -> list[Route]:
    """Collect the routes that some objects or modules declare. A fixed path comes before a pattern that also fits."""
    routes = []
    for feature in features:
        for _, handler in inspect.getmembers(feature, inspect.isroutine):
            if declaration := getattr(handler, "declaration", None):
                method, path = declaration.line.split()
                takes = inspect.get_annotations(handler)
                returns = takes.pop("return")
                holds_person = declaration.holds_person and method != "GET"
                gives = declaration.gives or returns
                routes.append(
                    Route(method, path, declaration.status, handler, takes, gives, declaration.stores, holds_person)
                )
    return sorted(routes, key=lambda each: each.path.count("{"))
