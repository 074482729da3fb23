"""A person's presets: checking a new one, and fitting one person's in among another's."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

import msgspec

from reverie.app.people.shapes import PresetRequest, PresetTable, SavedPreset
from reverie.app.requests import checking
from reverie.games import load
from reverie.storage.database import Statement
from reverie.storage.people import StoredPreset, deleting_preset, renaming_preset
from reverie.table import Refusal
from reverie.table.setup import NAME_LENGTH, clean_name
from reverie.text import phrase

PRESETS_PER_PERSON = 30


class Fitting(NamedTuple):
    """What becomes of one person's presets as they join another's."""

    statements: list[Statement]
    added: int
    left_out: int


def checked(request: PresetRequest) -> StoredPreset:
    """Turn a request into a preset that has no id yet, or raise a `Refusal`."""
    if not (name := clean_name(request.name)):
        raise Refusal("invalid", phrase("Give the preset a name."))
    with checking():
        game = load(request.game, **request.options)
    options = {option: value for option, value in game.options.items() if option in request.options}
    options["players"] = game.players
    return StoredPreset(0, game.name, name, options, msgspec.structs.asdict(request.table))


def shown(preset: StoredPreset) -> SavedPreset:
    """Return a preset as the profile shows it."""
    return SavedPreset(preset.id, preset.game, preset.name, preset.options, PresetTable(**preset.settings))


def namesakes(preset: StoredPreset, among: Sequence[StoredPreset]) -> list[StoredPreset]:
    """Find the presets with the same name for the same game. A game's solitaire counts as another game."""

    def key(each: StoredPreset) -> tuple[str, str, bool]:
        return each.game, each.name, each.options["players"] == 1

    return [each for each in among if key(each) == key(preset)]


def fit(joining: Sequence[StoredPreset], own: Sequence[StoredPreset]) -> Fitting:
    """Work out how some presets join a person's own, with no name twice and within the limit.

    One that the person has already is dropped, and one that only shares a name becomes "Name (2)".
    """
    kept, left_out = list(own), 0
    statements = []
    for preset in joining:
        renamed = _with_free_name(preset, kept)
        if renamed and len(kept) < PRESETS_PER_PERSON:
            kept.append(renamed)
            statements.append(renaming_preset(preset.id, renamed.name))
        else:
            left_out += renamed is not None
            statements.append(deleting_preset(preset.id))
    return Fitting(statements, len(kept) - len(own), left_out)


def _with_free_name(preset: StoredPreset, among: Sequence[StoredPreset]) -> StoredPreset | None:
    """Return the preset under the first name that is free, or None if it is there already under one of those."""
    candidate, numbers = preset, count(2)
    while taken := namesakes(candidate, among):
        if any((each.options, shown(each).table) == (preset.options, shown(preset).table) for each in taken):
            return None
        ending = f" ({next(numbers)})"
        candidate = preset._replace(name=preset.name[: NAME_LENGTH - len(ending)] + ending)
    return candidate
