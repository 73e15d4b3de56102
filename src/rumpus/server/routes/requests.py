"""Reading a request, within limits."""

from typing import TypeVar

from aiohttp import web
from pydantic import BaseModel

from rumpus.server.game import Game
from rumpus.server.pairing import Pairing

GAME, PAIRING = web.AppKey("game", Game), web.AppKey("pairing", Pairing)
MAX_JSON_BYTES = 500_000
MAX_PHOTO_BYTES = 40_000_000

Model = TypeVar("Model", bound=BaseModel)


def limited(request: web.Request, limit: int) -> web.Request:
    """Refuses on the stated length, before any of the body is read."""
    if request.can_read_body and request.content_length is None:
        raise web.HTTPLengthRequired(text="Send a Content-Length.")
    if (size := request.content_length or 0) > limit:
        raise web.HTTPRequestEntityTooLarge(limit, size, text=f"{size:,} bytes is past the limit of {limit:,}.")
    return request


async def body(request: web.Request, model: type[Model]) -> Model:
    return model.model_validate_json(await limited(request, MAX_JSON_BYTES).read() or b"{}")


def file_name(request: web.Request) -> str:
    return request.query.get("name", "the upload")[:100]


def only_from_host(request: web.Request) -> None:
    if request.secure:
        raise web.HTTPForbidden(text="Do this on the computer that runs Rumpus.")


def done(**fields: object) -> web.Response:
    return web.json_response(fields)
