"""Where a server listens, and whom it answers."""

from __future__ import annotations

import ipaddress
import re
from dataclasses import dataclass, field

from deixis.data.errors import InputError

_AUTHORITY = r"(?:\[(?P<six>[0-9a-f:.]+)\]|(?P<name>[a-z0-9_.-]+))(?::[0-9]{1,5})?"
_HOST, _ORIGIN = re.compile(_AUTHORITY), re.compile(rf"[a-z][a-z0-9+.-]*://{_AUTHORITY}")
_TOKEN = re.compile(r"[A-Za-z0-9._~+/=-]+")  # what both a header and a cookie carry as it is
_DEFAULT_PORT = re.compile(r"^(http://.*):80$|^(https://.*):443$")


@dataclass(frozen=True, slots=True)
class Access:
    """`origins` are the other sites whose pages may call, such as `http://localhost:5173`."""

    host: str = "127.0.0.1"
    port: int = 8000  # 0 takes any that is free
    token: str | None = field(default=None, repr=False)
    origins: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if self.token is None and not _is_loopback(self.host):
            raise InputError(
                f"other machines can reach the address {self.host!r}, so it needs a token",
                "Give a long secret as --token or in DEIXIS_TOKEN",
            )
        if self.token is not None and not _TOKEN.fullmatch(self.token):
            raise InputError("the token cannot be sent", "Use letters, digits and . _ ~ + / = -")
        if not 0 <= self.port < 2**16:
            raise InputError(f"there is no port {self.port}", "Give one up to 65535")
        object.__setattr__(self, "origins", tuple(map(_origin, self.origins)))

    def answers_to(self, host_header: str) -> bool:
        """Whoever owns a name can point it at this machine, which no one can do with an address."""
        name = _name(_HOST.fullmatch(host_header.lower()))
        if not name:
            return False
        if _is_loopback(name) or name == self.host.lower():
            return True
        if _address(name) and not _is_loopback(self.host):
            return True
        return any(name == _name(_ORIGIN.fullmatch(origin)) for origin in self.origins)

    def admits(self, origin: str, host_header: str) -> bool:
        own = host_header.lower()
        return origin.lower() in (f"http://{own}", f"https://{own}", *self.origins)


def _origin(given: str) -> str:
    """As a browser would write it."""
    origin = given.lower().removesuffix("/")
    if not _ORIGIN.fullmatch(origin):
        fix = "Give a scheme, a host and any port, as in http://localhost:5173"
        raise InputError(f"{given!r} is not an origin", fix)
    return _DEFAULT_PORT.sub(r"\1\2", origin)


def _name(found: re.Match[str] | None) -> str:
    return found["six"] or found["name"] if found else ""


def _address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None


def _is_loopback(name: str) -> bool:
    if name.lower() in ("localhost", "127.0.0.1"):
        return True
    address = _address(name)
    return address is not None and address.is_loopback
