"""A public https address for tonight, from a quick tunnel run by the host's own `cloudflared`."""

import logging
import re
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from reverie.storage.folder import StartupError

PROGRAM = "cloudflared"
HOW_TO_GET = "Get the latest from https://github.com/cloudflare/cloudflared/releases"
ADDRESS_SECONDS = 60

# It prints other addresses too: its terms, its manual, and in an error that of the service that it asked for a tunnel.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com|(?<=\|  )https://[\w.:-]+(?= +\|)")
_STOP_SECONDS = 3

logger = logging.getLogger(__name__)


@contextmanager
def quick_tunnel(local_url: str) -> Iterator[str]:
    """Run a tunnel to the server for as long as the block lasts, and give its public address."""
    command = [PROGRAM, "tunnel", "--no-autoupdate", "--url", local_url]
    try:
        process = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
        )
    except OSError as error:
        cause = "is not installed" if isinstance(error, FileNotFoundError) else f"cannot be run ({error.strerror})"
        raise StartupError(f"--share needs {PROGRAM}, which {cause}. {HOW_TO_GET}") from None
    watcher = _Watcher(process)
    try:
        yield watcher.wait_for_address()
    finally:
        watcher.is_stopping.set()
        process.terminate()
        try:
            process.wait(_STOP_SECONDS)
        except subprocess.TimeoutExpired:  # it waits for open connections, of which a table has many
            process.kill()
            process.wait()


class _Watcher:
    """Reads all that the tunnel prints, which would otherwise fill its pipe and block it, and notices if it ends."""

    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self.is_stopping = threading.Event()
        self._process = process
        self._address = ""
        self._last_line = ""
        self._has_answered = threading.Event()
        threading.Thread(target=self._read, daemon=True).start()

    def wait_for_address(self) -> str:
        has_ended = self._has_answered.wait(ADDRESS_SECONDS)
        if not self._address:
            trouble = "stopped" if has_ended else f"gave no address in {ADDRESS_SECONDS} seconds"
            said = f" ({self._last_line})" if self._last_line else ""
            raise StartupError(f"{PROGRAM} {trouble}{said}. Is this computer online? {HOW_TO_GET}")
        return self._address

    def _read(self) -> None:
        assert self._process.stdout is not None
        with self._process.stdout as lines:
            for line in lines:
                self._last_line = line.strip()[:200] or self._last_line
                if not self._address and (found := _ADDRESS.search(line)):
                    self._address = found[0]
                    self._has_answered.set()
        self._has_answered.set()
        # Ctrl-C reaches the tunnel too, which may then end a moment before the server does.
        if self._address and not self.is_stopping.wait(_STOP_SECONDS):
            logger.error(
                "%s has stopped, so friends are cut off. Games are safe: start again for a new address. %s",
                PROGRAM,
                HOW_TO_GET,
            )
