"""What the terminal shows once the server is up: a QR code, and the links."""

import sys

import segno

from deckforge.findings.finding import shown_path
from deckforge.findings.report import printable, uses_color
from deckforge.table.server.registry import Registry


def announcement(registry: Registry, host_link: str) -> str:
    tables = [runner.table for runner in registry.runners.values()]
    rows = [tuple(row) for row in segno.make(registry.link_to(tables[-1]), micro=False).matrix_iter(border=2)]
    rows += [(0,) * len(rows[0])] * (len(rows) % 2)
    # Light modules are drawn, as most terminals are dark; with colour, it is right on any.
    start, end = ("\x1b[97;40m", "\x1b[0m") if uses_color(sys.stdout) else ("", "")
    lines = [printable(f"{registry.hosted.title} is on the table. Scan this, or open the join link."), ""]
    for upper, lower in zip(rows[::2], rows[1::2], strict=True):
        blocks = ("█▄▀ "[top + 2 * bottom] for top, bottom in zip(upper, lower, strict=True))
        lines.append(f"  {start}{''.join(blocks)}{end}")
    lines.append("")
    lines += (f"Join table {table.number}:  {registry.link_to(table)}" for table in tables)
    lines.append(f"Host's page:   {host_link}\n")
    lines.append("Set up and start games on the host's page. Keep its link to yourself.")
    if registry.address.is_local:
        lines.append("Only this computer can join. To let phones on your network in, add --host 0.0.0.0.")
    lines.append(printable(f"Moves are saved in {shown_path(registry.services.store.folder)}."))
    return "\n".join([*lines, "Press Ctrl+C to stop; --resume goes on from there."])
