"""Where the server listens, the address that friends use, and the names it answers to."""

import errno
import ipaddress
import os
import socket
from dataclasses import dataclass
from urllib.parse import urlsplit

import psutil

from reverie.storage.folder import StartupError

# Suffixes that home routers and mDNS give to a machine's name, and that nobody can register.
_LOCAL_DOMAINS = ("", ".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain")


@dataclass(frozen=True, slots=True)
class Network:
    url: str  # for friends
    local_url: str  # for a browser on this computer
    loopback: bool  # nobody else can connect
    names: frozenset[str]
    public_url: str | None = None

    @classmethod
    def of(cls, host: str, address: str, port: int, public_url: str | None = None) -> "Network":
        """`host` is what the user asked for, and `address` what the socket was bound to."""
        bound = ipaddress.ip_address(address)
        local_url = _url("127.0.0.1" if bound.is_unspecified else address, port)
        names = {"localhost", host.lower()}
        if not bound.is_loopback:
            machine = socket.gethostname().lower()
            names |= {machine, *(machine.partition(".")[0] + domain for domain in _LOCAL_DOMAINS)}
        if public_url:
            public_url = _checked_url(public_url)
            return cls(public_url, local_url, False, frozenset({*names, _host_name(public_url)}), public_url)
        url = _url(home_network_address(), port) if bound.is_unspecified else local_url
        return cls(url, local_url, bound.is_loopback, frozenset(names))

    def answers_to(self, host: str) -> bool:
        """A foreign name may be one that a web page has pointed at this computer. An IP address cannot be."""
        name = _host_name(f"//{host}")
        try:
            ipaddress.ip_address(name)
        except ValueError:
            return name in self.names
        return True

    def is_own_page(self, origin: str, host: str) -> bool:
        return origin.lower() in (f"http://{host.lower()}", f"https://{host.lower()}", self.public_url)


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    except (OSError, TypeError, ValueError) as error:
        number = getattr(error, "errno", None) or 0
        if number == errno.EADDRINUSE:
            raise StartupError(f"Port {port} is in use. Take a free one with: reverie serve --port 0") from None
        cause = os.strerror(number) if number > 0 else "no such address"
        raise StartupError(f"Cannot listen on {host!r}, port {port}: {cause}.") from None
    # Connections inherit this. Without it, the second of two small messages waits some 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def home_network_address() -> str:
    """This computer's most likely address on the home network: containers and VPNs tend to use the other ranges."""
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    addresses = [
        entry.address
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in running and entry.family == socket.AF_INET and not entry.address.startswith(("127.", "169.254."))
    ]
    return min(addresses, key=lambda a: (not a.startswith("192.168."), not a.startswith("10.")), default="127.0.0.1")


def _url(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def _host_name(url: str) -> str:
    try:
        return (urlsplit(url).hostname or "").rstrip(".")
    except ValueError:
        return ""


def _checked_url(url: str) -> str:
    """The URL as a browser writes it in an Origin header."""
    origin = url.lower().rstrip("/")
    scheme, _, rest = origin.partition("://")
    if scheme not in ("http", "https") or not _host_name(origin) or set(rest) & set("/?#@ "):
        raise StartupError(f"--public-url must look like https://games.example.org, with no path; {url!r} does not.")
    return origin.removesuffix(":443" if scheme == "https" else ":80")
