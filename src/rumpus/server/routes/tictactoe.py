"""Clicks, new games and photos of boards."""

import asyncio

from aiohttp import web
from pydantic import Field

from rumpus.golf.parts import Part
from rumpus.server.routes.pictures import uploaded_photo
from rumpus.server.routes.requests import GAME, body, done
from rumpus.tictactoe.board import CELL_NAMES, Board
from rumpus.tictactoe.strategy import best_move
from rumpus.vision.board import NoBoard, read_board

routes = web.RouteTableDef()


class Click(Part):
    cell: int = Field(ge=0, le=8)


class NewGame(Part):
    board: str | None = None


@routes.post("/api/tictactoe/click")
async def click(request: web.Request) -> web.Response:
    request.app[GAME].tictactoe.click((await body(request, Click)).cell)
    return done()


@routes.post("/api/tictactoe/new")
async def new_game(request: web.Request) -> web.Response:
    cells = (await body(request, NewGame)).board
    board = Board(cells) if cells else None
    if board and board.impossibility:
        raise web.HTTPBadRequest(text=f"No fair game looks like this: {board.impossibility}.")
    request.app[GAME].restart_tictactoe(board)
    return done()


@routes.post("/api/tictactoe/photo")
async def read_photo(request: web.Request) -> web.Response:
    reading = await asyncio.to_thread(read_board, await uploaded_photo(request))
    if isinstance(reading, NoBoard):
        return done(reason=reading.reason)
    board, reply = reading.board, best_move(reading.board)
    return done(
        board=board.cells,
        corners=reading.corners.tolist(),
        turn=board.turn(),
        outcome=board.outcome,
        impossibility=board.impossibility,
        reply=None if reply is None else {"cell": reply, "words": CELL_NAMES[reply]},
    )
