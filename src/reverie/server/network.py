"""Where the server listens, the address that friends use, and the names it answers to."""

import errno
import ipaddress
import os
import socket
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import unquote, urlsplit

import idna
import psutil

from reverie.storage.folder import StartupError

# Suffixes that home routers and mDNS give to a machine's name, and that nobody can register.
_LOCAL_DOMAINS = ("", ".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain")
# Reserved for documentation, so only the default route leads there.
_FAR_AWAY = ("198.51.100.1", 9)
_USUAL_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True, slots=True)
class Network:
    """The addresses and names of a server that is listening."""

    url: str  # for friends
    local_url: str  # for a browser on this computer
    loopback: bool  # nobody else can connect
    names: frozenset[str]
    public_url: str | None = None

    @classmethod
    def of(cls, host: str, address: str, port: int, public_url: str | None = None) -> "Network":
        """Describe a server. `host` is what the user asked for, and `address` what the socket was bound to."""
        bound = ipaddress.ip_address(address)
        local_url = _url("127.0.0.1" if bound.is_unspecified else address, port)
        names = {"localhost", _host_name(f"//{host}")} - {""}
        if not bound.is_loopback:
            machine = _host_name(f"//{socket.gethostname()}") or "localhost"
            names |= {machine, *(machine.partition(".")[0] + domain for domain in _LOCAL_DOMAINS)}
        if public_url:
            public_url = _checked_url(public_url)
            return cls(public_url, local_url, False, frozenset({*names, _host_name(public_url)}), public_url)
        url = _url(home_network_address(), port) if bound.is_unspecified else local_url
        return cls(url, local_url, bound.is_loopback, frozenset(names))

    def answers_to(self, host: str) -> bool:
        """Tell whether a Host header is this server's.

        A foreign name may be one that a web page has pointed at this computer. An IP address cannot be.
        """
        name = _host_name(f"//{host}")
        try:
            ipaddress.ip_address(name)
        except ValueError:
            return name in self.names
        return True

    def is_own_page(self, origin: str, host: str) -> bool:
        """Tell whether an Origin header is that of this server's own pages."""
        return origin.lower() in (f"http://{host.lower()}", f"https://{host.lower()}", self.public_url)


def listen(host: str, port: int) -> socket.socket:
    """Open the listening socket, or raise a `StartupError` that says why not."""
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
    """Find the address at which the home network reaches this computer.

    It is the default route's, unless that is a VPN's tunnel, and failing that one in the ranges that routers use.
    """
    usable = {name for name, state in psutil.net_if_stats().items() if state.isup and "pointopoint" not in state.flags}
    addresses = [
        entry.address
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in usable and entry.family == socket.AF_INET and not entry.address.startswith(("127.", "169.254."))
    ]
    routed = default_route_address()
    addresses.sort(key=lambda a: (a != routed, not a.startswith("192.168."), not a.startswith("10.")))
    return addresses[0] if addresses else routed or "127.0.0.1"


def default_route_address() -> str | None:
    """Find this computer's address on the default route. Connecting a UDP socket sends nothing."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        return None if probe.connect_ex(_FAR_AWAY) else str(probe.getsockname()[0])


def _url(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def _host_name(url: str) -> str:
    """Return a URL's host name as a browser sends it, in ASCII, or an empty string if it has no valid one."""
    try:
        name = unquote(urlsplit(url).hostname or "")
        return (name.lower() if name.isascii() else idna.encode(name, uts46=True).decode()).rstrip(".")
    except ValueError:
        return ""


def _checked_url(url: str) -> str:
    """Check a public URL, and return it as a browser writes it in an Origin header."""
    scheme, _, rest = url.strip().rstrip("/").partition("://")
    scheme, name = scheme.lower(), _host_name(f"//{rest}")
    with suppress(ValueError):
        port = urlsplit(f"//{rest}").port
        if scheme in _USUAL_PORTS and name and port != 0 and not set(rest + name) & set("/?#@ "):
            host = f"[{ipaddress.IPv6Address(name)}]" if ":" in name else name
            return f"{scheme}://{host}" + ("" if port in (None, _USUAL_PORTS[scheme]) else f":{port}")
    raise StartupError(f"--public-url must look like https://games.example.org, with no path; {url!r} does not.")
