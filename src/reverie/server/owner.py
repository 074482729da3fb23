"""The link that gives the computer's owner their games back, in whichever browser `reverie` opens.

The proof is a secret in the data folder. Coming from this computer proves nothing, since a proxy, another user or a
web page can do that too. A link holds only a signature of the time, so one found in a browser's history is useless.
"""

import hmac
import os
import secrets
import time
from contextlib import suppress
from pathlib import Path

KEY_FILE = "owner.key"
LINK_SECONDS = 600


def make_key(folder: Path) -> None:
    """Put a new secret in the data folder, for its owner's eyes only. Links made before now stop working."""
    with suppress(OSError):  # on a full disk Reverie still starts, and the browser opens as whoever it was
        (folder / KEY_FILE).unlink(missing_ok=True)
        with open(folder / KEY_FILE, "xb", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            file.write(secrets.token_bytes(32))


def owner_link(folder: Path, url: str) -> str:
    """Return the address for the owner's browser. If the secret cannot be read, that is the plain address."""
    made = str(int(time.time()))
    signature = _signature(folder, made)
    return f"{url}/?owner={made}.{signature}" if signature else url


def is_owners(folder: Path, proof: str) -> bool:
    """Tell whether what follows `?owner=` was made from this folder's secret in the last few minutes."""
    made, _, given = proof.partition(".")
    signature = _signature(folder, made)
    if signature is None or not hmac.compare_digest(signature.encode(), given.encode()):
        return False
    return abs(time.time() - int(made)) < LINK_SECONDS


def _signature(folder: Path, text: str) -> str | None:
    with suppress(OSError):
        if key := (folder / KEY_FILE).read_bytes():
            return hmac.new(key, text.encode(), "sha256").hexdigest()
    return None
