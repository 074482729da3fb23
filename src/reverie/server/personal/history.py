"""Routes of a visitor's history. Each reads or changes the games of that visitor alone."""

import asyncio
import io
import math
import time
import zipfile
from collections.abc import Mapping
from typing import Annotated

from fastapi import APIRouter, Query, Response

from reverie.server.context import CurrentSite, Site, Visitor
from reverie.server.personal import results
from reverie.server.personal.background import CurrentBackground
from reverie.server.reviews import forget_uploads
from reverie.server.store import FinishedGame
from reverie.table import Message, Refusal

PAGE_SIZE = 20

router = APIRouter(prefix="/api/history")


@router.get("")
async def history(
    site: CurrentSite, visitor: Visitor, page: Annotated[int, Query(ge=1)] = 1, kind: str | None = None
) -> Message:
    games = site.store.finished(visitor)
    chosen = [game for game in games if kind in (None, results.kind_of(game))]
    pages = max(1, math.ceil(len(chosen) / PAGE_SIZE))
    page = min(page, pages)
    return {
        "summary": results.summary(games),
        "page": page,
        "pages": pages,
        "games": [results.entry(game) for game in chosen[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]],
    }


@router.get("/recall")
async def recall(site: CurrentSite, visitor: Visitor, background: CurrentBackground) -> Message:
    """The oldest game first. Each is measured once, the first time that it is asked for."""
    games = [game for game in reversed(site.store.finished(visitor)) if results.tests_recall(game)]
    known = _recalls(site, visitor)
    await background.measure_recall(visitor, [game for game in games if game.id not in known])
    known = _recalls(site, visitor)
    return {
        "games": [
            {"id": game.id, "kind": results.kind_of(game), "finished": game.finished, **known[game.id]}
            for game in games
            if game.id in known and known[game.id]["tested"]
        ]
    }


@router.get("/records.zip")
async def export(site: CurrentSite, visitor: Visitor) -> Response:
    records = {_file_name(game): site.store.record(game.id) for game in site.store.finished(visitor)}
    if not records:
        raise Refusal("unavailable", "You have no finished games to export.")
    headers = {"content-disposition": 'attachment; filename="reverie-history.zip"'}
    return Response(await asyncio.to_thread(_zipped, records), media_type="application/zip", headers=headers)


@router.delete("", status_code=204)
async def delete_all(site: CurrentSite, visitor: Visitor) -> None:
    await site.lobby.forget(visitor)
    await forget_uploads(site, visitor)
    await site.database.write(("DELETE FROM recalls WHERE visitor = ?", (visitor,)))


@router.delete("/{table_id}", status_code=204)
async def delete_one(table_id: str, site: CurrentSite, visitor: Visitor) -> None:
    if not await site.lobby.forget(visitor, table_id):
        raise Refusal("gone", "That game is not in your history.")
    await site.database.write(("DELETE FROM recalls WHERE table_id = ? AND visitor = ?", (table_id, visitor)))


def _recalls(site: Site, visitor: str) -> dict[str, Message]:
    rows = site.database.read("SELECT table_id, remembered, tested FROM recalls WHERE visitor = ?", (visitor,))
    return {table_id: {"remembered": remembered, "tested": tested} for table_id, remembered, tested in rows}


def _file_name(game: FinishedGame) -> str:
    return f"{time.strftime('%Y-%m-%d-%H%M', time.localtime(game.finished))}-{results.kind_of(game)}-{game.id}.txt"


def _zipped(records: Mapping[str, str]) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, record in records.items():
            zipped.writestr(name, record)
    return archive.getvalue()
