"""An export as a zip: a record for each game, and a manifest beside them. All of this runs as jobs.

Everything is in the files themselves, so the zip may be unpacked and packed again. An earlier release kept each
game's facts in the zip's comment on its file, and those are still read.
"""

import io
import zipfile
import zlib
from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

import msgspec

from reverie.app.transfer.parcels import GameFile, Parcel, in_batches, unwrap, wrap
from reverie.app.transfer.shapes import FORMAT, Manifest
from reverie.records import MAX_RECORD_BYTES
from reverie.table import Refusal
from reverie.text import phrase

MANIFEST = "reverie.json"
MOST_FILES = 50_000
MOST_MANIFESTS = 5
_BYTES_BESIDE_A_RECORD = 1024
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError)


class Contents(NamedTuple):
    """What an upload holds. There are several manifests if somebody has zipped several exports together."""

    parcels: list[Parcel]
    manifests: list[Manifest]
    missing: list[str]
    """The files that a manifest lists and the zip lacks."""
    size: int
    """About how many bytes importing it will store."""


class _Versioned(msgspec.Struct):
    format: int


def pack(manifest: Manifest, parcels: Sequence[Parcel]) -> bytes:
    """Make the zip of an export."""
    files = [file for parcel in parcels for file in unwrap(parcel)]
    manifest = msgspec.structs.replace(manifest, games={file.name: msgspec.Raw(file.facts) for file in files})
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
        for file in files:
            zipped.writestr(file.name, file.contents)
        zipped.writestr(MANIFEST, msgspec.json.format(msgspec.json.encode(manifest), indent=1))
    return archive.getvalue()


def unpack(upload: bytes, most_bytes: int) -> Contents:
    """Read a zip, in whatever folders its files lie. An upload that is no zip is taken for one record."""
    if not upload.startswith((b"PK\3\4", b"PK\5\6")):
        return _contents_of([GameFile("", upload, b"")], [], [])
    try:
        with zipfile.ZipFile(io.BytesIO(upload)) as zipped:
            return _read_zip(zipped, most_bytes)
    except _UNREADABLE:
        raise Refusal("invalid", phrase("That zip is damaged, or has a password. Export the history again.")) from None


def _read_zip(zipped: zipfile.ZipFile, most_bytes: int) -> Contents:
    entries = [entry for entry in zipped.infolist() if not entry.is_dir() and not _is_clutter(_path_of(entry))]
    if sum(entry.file_size for entry in entries) > most_bytes or len(entries) > MOST_FILES:
        why = phrase(
            "A history may unpack to at most {bytes:grouped} bytes, in {files:grouped} files.",
            bytes=most_bytes,
            files=MOST_FILES,
        )
        raise Refusal("too_large", why)
    manifest_entries = [entry for entry in entries if _path_of(entry).name == MANIFEST]
    if len(manifest_entries) > MOST_MANIFESTS:
        raise Refusal("too_large", phrase("That zip holds too many exports. Import them one at a time."))
    manifests, facts = [], {}
    for entry in manifest_entries:
        manifest = _read_manifest(_read_entry(zipped, entry, entry.file_size))
        facts.update({_path_of(entry).parent / name: bytes(raw) for name, raw in manifest.games.items()})
        manifests.append(msgspec.structs.replace(manifest, games={}))
    files = []
    for entry in entries:
        if entry not in manifest_entries:
            comment = entry.comment if entry.comment.startswith(b"{") else b""
            contents = _read_entry(zipped, entry, MAX_RECORD_BYTES + 1)  # enough for the reader to refuse it
            files.append(GameFile(entry.filename, contents, facts.pop(_path_of(entry), comment)))
    return _contents_of(files, manifests, [path.name for path in facts])


def _contents_of(files: Sequence[GameFile], manifests: list[Manifest], missing: list[str]) -> Contents:
    size = sum(len(file.contents) + len(file.facts) + _BYTES_BESIDE_A_RECORD for file in files)
    size += len(msgspec.json.encode(manifests))
    return Contents([wrap(batch) for batch in in_batches(files)], manifests, missing, size)


def _read_manifest(contents: bytes) -> Manifest:
    """Decode a manifest, or refuse the whole zip: without it the games would come in bare, and in silence."""
    contents = contents.removeprefix(b"\xef\xbb\xbf")  # the byte-order mark that some editors add
    try:
        if msgspec.json.decode(contents, type=_Versioned).format > FORMAT:
            raise Refusal("invalid", phrase("That export was made by a newer Reverie. Upgrade to import it."))
        return msgspec.json.decode(contents, type=Manifest)
    except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError):
        raise Refusal(
            "invalid", phrase("The file {name} in that zip is damaged. Export the history again.", name=MANIFEST)
        ) from None


def _path_of(entry: zipfile.ZipInfo) -> PurePosixPath:
    return PurePosixPath(entry.filename.replace("\\", "/"))  # some Windows tools write backslashes


def _is_clutter(path: PurePosixPath) -> bool:
    """Tell whether a file is one of those that a system adds when it zips a folder."""
    return path.name.startswith(".") or "__MACOSX" in path.parts or path.name.lower() in ("thumbs.db", "desktop.ini")


def _read_entry(zipped: zipfile.ZipFile, entry: zipfile.ZipInfo, most_bytes: int) -> bytes:
    # Other methods are unpacked without a bound, whatever size the zip claims.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Refusal("invalid", phrase("That zip is compressed in an unusual way. Use the export as it was saved."))
    with zipped.open(entry) as stream:
        return stream.read(most_bytes)
