"""Where the server can be reached, and the names by which it may be asked for."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

from deckforge.listening import LOOPBACK

_EVERYWHERE = {"0.0.0.0": LOOPBACK, "::": "::1"}


@dataclass(frozen=True)
class Address:
    origin: str
    """What every link begins with."""
    names: frozenset[str]

    @classmethod
    def of(cls, host: str, port: int, public_origin: str | None = None) -> Address:
        shown = _on_the_network() if host == "0.0.0.0" else _EVERYWHERE.get(host, host)
        origin = public_origin or f"http://{f'[{shown}]' if ':' in shown else shown}:{port}"
        return cls(origin, frozenset(("localhost", host.lower(), urlsplit(origin).hostname or "")))

    @property
    def is_local(self) -> bool:
        """Whether its links work on this computer alone."""
        name = urlsplit(self.origin).hostname or ""
        return name == "localhost" or (_is_numeric(name) and ip_address(name).is_loopback)

    def admits(self, host: str, origin: str | None) -> bool:
        """Of a request's Host and Origin. A web site can point its own name here, but not a bare number."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
        except ValueError:
            return False
        return (name in self.names or _is_numeric(name)) and origin in (None, self.origin, f"http://{host}")


def origin_of(url: str) -> str | None:
    """None unless it is a web address with no path."""
    with suppress(ValueError):
        parts = urlsplit(url.lower())
        if parts.scheme in ("http", "https") and parts.hostname and parts.path in ("", "/"):
            usual_port = ":443" if parts.scheme == "https" else ":80"
            return f"{parts.scheme}://{parts.netloc.removesuffix(usual_port)}"
    return None


def _is_numeric(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True


def _on_the_network() -> str:
    """The likeliest of this computer's addresses to be on the home network."""
    import ifaddr

    def rank(address: IPv4Address) -> tuple[bool, ...]:
        # Containers and virtual machines tend to take 172.x, and VPNs 10.x.
        return not address.is_private, address.packed[0] != 192, address.packed[0] != 10

    own = (IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4)
    return str(
        min((ip for ip in own if not (ip.is_loopback or ip.is_link_local)), key=rank, default=LOOPBACK)
    )
