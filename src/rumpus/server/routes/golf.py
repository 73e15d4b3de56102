"""Putts, rounds and the practice green."""

from dataclasses import asdict
from typing import Annotated

from aiohttp import web
from pydantic import Field

from rumpus.golf.parts import Heading, Number, Part
from rumpus.golf.round import MAX_PLAYERS, Player
from rumpus.golf.units import MAX_SPEED
from rumpus.motion.sample import Sample
from rumpus.putt import Putt
from rumpus.server.routes.requests import GAME, body, done

MAX_SWING_SAMPLES = 2000  # in an upload; a phone makes 60 a second

Speed = Annotated[Number, Field(gt=0, le=MAX_SPEED)]
Id = Annotated[str, Field(min_length=1, max_length=100)]
Moment = Annotated[Number, Field(ge=0, le=1e10)]
Reading = Annotated[Number, Field(ge=-1000, le=1000)]

routes = web.RouteTableDef()


class SentPutt(Part):
    speed: Speed
    direction: Heading = 0
    id: Id | None = None


class ScreenPutt(Part):
    speed: Speed
    heading: Heading


class Swing(Part):
    id: Id
    player: str | None = None
    samples: list[tuple[Moment, tuple[Reading, Reading, Reading], tuple[Reading, Reading, Reading]]] = Field(
        max_length=MAX_SWING_SAMPLES
    )


class NewAim(Part):
    heading: Heading


class NewRound(Part):
    course: str
    holes: tuple[int, ...] | None = None
    players: tuple[Player, ...] = Field(min_length=1, max_length=MAX_PLAYERS)


@routes.post("/api/putt")
async def putt(request: web.Request) -> web.Response:
    sent = await body(request, SentPutt)
    request.app[GAME].putt(Putt(0, sent.speed, sent.direction), "api", sent.id)
    return done(played=True)


@routes.post("/api/screen-putt")
async def screen_putt(request: web.Request) -> web.Response:
    sent, game = await body(request, ScreenPutt), request.app[GAME]
    if game.activity == "golf":
        game.golf.aim(sent.heading)
    game.putt(Putt(0, sent.speed, 0 if game.activity == "golf" else -sent.heading), "screen")
    return done()


@routes.post("/api/swing")
async def swing(request: web.Request) -> web.Response:
    sent, game = await body(request, Swing), request.app[GAME]
    if isinstance(fresh := game.swings.feed(sent.id, [Sample(*sample) for sample in sent.samples]), Putt):
        game.putt(fresh, "phone", player=sent.player)
    result = game.swings.result(sent.id)
    return done(result=result and asdict(result), still=game.swings.is_still(sent.id))


@routes.post("/api/round")
async def start_round(request: web.Request) -> web.Response:
    sent = await body(request, NewRound)
    request.app[GAME].start_round(sent.course, sent.holes, sent.players)
    return done()


@routes.post("/api/aim")
async def aim(request: web.Request) -> web.Response:
    sent = await body(request, NewAim)
    request.app[GAME].golf.aim(sent.heading)
    return done()


@routes.post("/api/skip")
async def skip(request: web.Request) -> web.Response:
    request.app[GAME].golf.skip()
    return done()


@routes.post("/api/hint")
async def hint(request: web.Request) -> web.Response:
    await request.app[GAME].golf.hint()
    return done()


@routes.post("/api/undo")
async def undo(request: web.Request) -> web.Response:
    game = request.app[GAME]
    (game.practice if game.activity == "practice" else game.golf).undo()
    return done()


@routes.post("/api/practice/clear")
async def clear_practice(request: web.Request) -> web.Response:
    request.app[GAME].practice.clear()
    return done()
