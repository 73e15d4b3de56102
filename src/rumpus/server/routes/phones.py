"""Pairing and unpairing."""

import io

import segno
from aiohttp import web
from pydantic import Field

from rumpus.golf.parts import Part
from rumpus.server.guards import TOKEN_COOKIE, refusal, token_of
from rumpus.server.pairing import TooManyGuesses
from rumpus.server.room import NotNow
from rumpus.server.routes.requests import PAIRING, body, done, only_from_host

COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow

routes = web.RouteTableDef()


class Guess(Part):
    code: str = Field(max_length=40)
    name: str = Field("Device", min_length=1, max_length=40)


class Phone(Part):
    id: str


@routes.post("/api/pair")
async def pair(request: web.Request) -> web.Response:
    guess = await body(request, Guess)
    if request.app[PAIRING].knows(token_of(request)):  # people scan the code again each evening
        return done(token=token_of(request))
    try:
        token = request.app[PAIRING].pair(guess.code, guess.name)
    except TooManyGuesses:
        return refusal(429, "Too many wrong codes. Wait a minute, then try again.")
    if token is None:
        return refusal(403, "That is not the code on the TV.")
    response = done(token=token)
    response.set_cookie(TOKEN_COOKIE, token, max_age=COOKIE_SECONDS, secure=True, httponly=True, samesite="Strict")
    return response


@routes.post("/api/unpair")
async def unpair(request: web.Request) -> web.Response:
    only_from_host(request)
    request.app[PAIRING].revoke((await body(request, Phone)).id)
    return done()


@routes.get("/api/pairing.svg")
async def qr_code(request: web.Request) -> web.Response:
    pairing, picture = request.app[PAIRING], io.BytesIO()
    if not pairing.addresses:
        raise NotNow("Start Rumpus with --lan to pair phones.")
    # After the #, the code is never sent in a request line or left in a log.
    segno.make(f"{pairing.addresses[0]}/pair#{pairing.code}").save(picture, kind="svg", light="white", omitsize=True)
    return web.Response(body=picture.getvalue(), content_type="image/svg+xml")
