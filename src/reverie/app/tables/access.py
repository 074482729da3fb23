"""The one place that decides who may see a table's cards: its record, review, deal, scored hands and spectator's view.

By default anyone who knows a table's id may watch it, and may have its record once the game is over. A feature that
makes one table's cards a secret from other people adds a rule.
"""

from collections.abc import Callable

from reverie.storage import TableStore
from reverie.table import Setup

Rule = Callable[[str, Setup], None]
"""Given a person and a table, raises a `Refusal` if its cards must be kept from them for now."""


class Access:
    """The rules about who may see what was dealt at a table."""

    def __init__(self, store: TableStore) -> None:
        self._store = store
        self._rules: list[Rule] = []

    def add_rule(self, rule: Rule) -> None:
        self._rules.append(rule)

    def check_cards(self, person: str, setup: Setup) -> None:
        """Refuse a person who may not have anything that names the table's cards, such as its record."""
        for rule in self._rules:
            rule(person, setup)

    def check_watching(self, person: str, setup: Setup) -> None:
        """Refuse a person who may not see what the table shows in public. Its own players always may."""
        if not setup.seats_of(person):
            self.check_cards(person, setup)

    def record(self, person: str, table_id: str) -> str:
        """Return a finished game's record, if the person may have it. Reviews and deal codes are made from this."""
        self.check_cards(person, self._store.setup(table_id))
        return self._store.record(table_id)
