"""The table's addresses. Only the two sockets change anything, and none serves a file of the deck."""

import io
import mimetypes
import secrets
from pathlib import Path

import segno
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from deckforge.engine.records import as_json_text
from deckforge.table.server.guard import guarded
from deckforge.table.server.host_connection import HostConnection
from deckforge.table.server.registry import Registry
from deckforge.table.server.seat_connection import SeatConnection
from deckforge.table.table import GameTable, Phase

_STATIC = Path(__file__).with_name("static")
_KEEP = {"Cache-Control": "private, max-age=86400, immutable"}


class _Files(StaticFiles):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await super().__call__(scope, receive, send)
        else:
            await send({"type": "websocket.close"})


def table_app(registry: Registry) -> ASGIApp:
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry may call it plain text.

    def table_at(request: Request) -> GameTable:
        if (runner := registry.runners.get(request.path_params["invite"])) is None:
            raise HTTPException(404, "There is no table at this link. Ask the host for a new one.")
        return runner.table

    async def host_page(request: Request) -> Response:
        return FileResponse(_STATIC / "host.html")

    async def seat_page(request: Request) -> Response:
        return FileResponse(_STATIC / "seat.html")

    async def host_socket(socket: WebSocket) -> None:
        await HostConnection(socket, registry).serve()

    async def seat_socket(socket: WebSocket) -> None:
        await SeatConnection(socket, registry).serve()

    async def qr_code(request: Request) -> Response:
        code = segno.make(registry.link_to(table_at(request)), micro=False)
        code.save(svg := io.BytesIO(), kind="svg", light="#fff", border=3, omitsize=True)
        return Response(svg.getvalue(), media_type="image/svg+xml")

    async def record(request: Request) -> Response:
        if (table := table_at(request)).phase != Phase.OVER or table.position is None:
            raise HTTPException(
                409, "A record holds every secret, so it is ready only when the game is over."
            )
        name = f"{registry.hosted.engine.ruleset}-table-{table.number}-game-{table.games}.json"
        text = as_json_text(table.position.record).encode(errors="replace")
        disposition = {"Content-Disposition": f'attachment; filename="{name}"'}
        return Response(text, media_type="application/json", headers=disposition)

    async def font(request: Request) -> Response:
        if (data := await registry.file(f"{request.path_params['name']}.ttf")) is None:
            raise HTTPException(404)
        return Response(data, media_type="font/ttf")

    async def picture(request: Request) -> Response:
        key, name = request.path_params["key"], request.path_params["name"]
        is_invited = secrets.compare_digest(key.encode(errors="replace"), registry.pictures_key.encode())
        if not is_invited or (data := await registry.file(f"{name}.webp")) is None:
            raise HTTPException(404)
        return Response(data, media_type="image/webp", headers=_KEEP)

    routes = [
        Route("/", host_page),
        WebSocketRoute("/socket", host_socket),
        Route("/t/{invite}", seat_page),
        WebSocketRoute("/t/{invite}/socket", seat_socket),
        Route("/t/{invite}/qr.svg", qr_code),
        Route("/t/{invite}/record.json", record),
        Route("/fonts/{name}.ttf", font),
        Route("/pictures/{key}/{name}.webp", picture),
        Mount("/static", _Files(directory=_STATIC)),
        Mount("/game", _Files(directory=registry.hosted.hosting.page)),
    ]
    return guarded(Starlette(routes=routes), registry.address)
