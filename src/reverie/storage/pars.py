"""Par for each table that it was worked out for. It goes when the table does."""

from reverie.storage.database import Store


class ParStore(Store):
    """The queries about par."""

    def of_table(self, table_id: str) -> tuple[int, bool] | None:
        """Return master's points and whether it won, if they are known for this table."""
        return self._first("SELECT points, won FROM pars WHERE table_id = ?", table_id)

    def of_deal(self, deal_key: str) -> tuple[int, bool] | None:
        """Return par as it was worked out for any table with the same deal."""
        return self._first("SELECT points, won FROM pars WHERE deal_key = ? LIMIT 1", deal_key)

    async def add(self, table_id: str, deal_key: str, points: int, won: bool) -> None:
        """Store a table's par, unless the table has been deleted meanwhile."""
        sql = "REPLACE INTO pars SELECT id, ?, ?, ? FROM tables WHERE id = ?"
        await self._write((sql, (deal_key, points, won, table_id)))

    def _first(self, sql: str, key: str) -> tuple[int, bool] | None:
        return next(((points, bool(won)) for points, won in self._read(sql, key)), None)
