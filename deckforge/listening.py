"""Opens a server's socket."""

import errno
import socket

from deckforge.findings.finding import DeckError, Finding

LOOPBACK = "127.0.0.1"


def listen(host: str, port: int | None, usual_port: int) -> socket.socket:
    """Port 0 is any free one, and None the usual one if that is free. Raises DeckError."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, usual_port if port is None else port), family=family)
    except (OSError, TypeError) as error:
        if port is None:
            return listen(host, 0, usual_port)
        if port and getattr(error, "errno", None) in (errno.EADDRINUSE, errno.EACCES):
            message, hint = (
                f"port {port} is in use or not allowed",
                "leave out --port, or give another number",
            )
        else:
            message = f"{host} is not an address of this computer"
            hint = "give --host 0.0.0.0 to listen on all of its addresses"
        raise DeckError(Finding("cannot-serve", message, hint=hint)) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Else small replies wait 40 ms.
    return listener
