"""Writing a record. It lives here because `state.record()` needs it; reading one is `reverie.records`."""

from collections.abc import Mapping, Sequence

from reverie.core.moves import Move

FORMAT = 1


def write_record(game: str, options: Mapping[str, object], names: Sequence[str], moves: Sequence[Move]) -> str:
    header = [("game", game), ("format", FORMAT), *options.items(), *(("name", name) for name in names)]
    lines = [f"{key}: {_spelled(value)}" for key, value in header]
    return "\n".join([*lines, "", *map(str, moves), ""])


def _spelled(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
