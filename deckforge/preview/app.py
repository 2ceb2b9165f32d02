"""The preview's addresses. None of them changes anything, and none serves a file of the deck."""

from collections.abc import AsyncIterator
from functools import partial
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response, StreamingResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from deckforge.findings.finding import DeckError
from deckforge.preview import messages
from deckforge.preview.watcher import DeckWatcher

_STATIC = Path(__file__).with_name("static")
_VIEWS = ("cards", "sheets", "box", "rulebook")
_RESOLUTIONS = ("100", "200", "300", "400")
_MOST_VISIBLE_CARDS = 300
_PAGE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:",
    "Cache-Control": "no-cache",
}
_PICTURE_HEADERS = {
    "Cache-Control": "max-age=86400, immutable",
    "Cross-Origin-Resource-Policy": "same-origin",
}


def preview_app(watcher: DeckWatcher) -> Starlette:
    async def page(request: Request) -> Response:
        return FileResponse(_STATIC / "index.html", headers=_PAGE_HEADERS)

    async def events(request: Request) -> Response:
        async def stream() -> AsyncIterator[str]:
            async for _ in watcher.changes():
                yield "retry: 1000\ndata: changed\n\n"

        return StreamingResponse(
            stream(), media_type="text/event-stream", headers={"Cache-Control": "no-store"}
        )

    async def state(request: Request) -> Response:
        query = request.query_params
        if (view := query.get("view", "cards")) not in _VIEWS:
            return Response(f"view is one of {', '.join(_VIEWS)}", 400, media_type="text/plain")
        ids, flags = (
            query.getlist("id")[:_MOST_VISIBLE_CARDS],
            {flag: flag in query for flag in ("low_ink", "backs")},
        )
        dpi = int(query["dpi"]) if query.get("dpi") in _RESOLUTIONS else int(_RESOLUTIONS[0])
        data = await watcher.run(partial(messages.state, watcher.deck, view, ids, dpi=dpi, **flags))
        return JSONResponse(data, headers={"Cache-Control": "no-store"})

    async def picture(request: Request) -> Response:
        try:
            jpeg = await watcher.run(partial(watcher.deck.snapshots.jpeg, request.path_params["name"]))
        except DeckError:  # Its art has just been deleted, and a new state is on its way.
            jpeg = None
        return (
            Response(jpeg, media_type="image/jpeg", headers=_PICTURE_HEADERS)
            if jpeg
            else Response(status_code=404)
        )

    return Starlette(
        routes=[
            Route("/", page),
            Route("/events", events),
            Route("/state", state),
            Route("/pictures/{name}.jpg", picture),
            Mount("/static", StaticFiles(directory=_STATIC)),
        ],
        # A web site could otherwise point its own name at this computer, and read the deck.
        middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"])],
    )
