"""The shelf of courses, and drawing new ones."""

import asyncio
from typing import Any
from urllib.parse import quote

from aiohttp import web

from rumpus.errors import BadInput
from rumpus.golf.course import Name
from rumpus.golf.course_file import MAX_BYTES, course_text, parse_course
from rumpus.golf.parts import Part
from rumpus.server.room import NotNow, Room
from rumpus.server.routes.pictures import uploaded_photo
from rumpus.server.routes.requests import GAME, body, done, file_name, limited
from rumpus.server.scene import hole_scene

routes = web.RouteTableDef()


class Dragged(Part):
    """Checked with the rest of the hole."""

    tee: Any
    cup: Any
    outline: Any
    blocks: Any


class Named(Part):
    name: Name


@routes.get("/api/courses")
async def courses(request: web.Request) -> web.Response:
    room = request.app[GAME].room
    return done(courses=[_listing(room, key) for key in room.shelf.listing()])


@routes.get("/api/courses/{key}")
async def download(request: web.Request) -> web.Response:
    key = request.match_info["key"]
    text = course_text(request.app[GAME].room.shelf.course(key))
    disposition = f"attachment; filename*=UTF-8''{quote(key.removesuffix('.toml'), safe='')}.toml"
    return web.Response(text=text, content_type="application/toml", headers={"Content-Disposition": disposition})


@routes.post("/api/courses")
async def add_course(request: web.Request) -> web.Response:
    course = await asyncio.to_thread(parse_course, await limited(request, MAX_BYTES).read(), file_name(request))
    return done(key=request.app[GAME].room.shelf.add(course))


@routes.post("/api/drawing/photo")
async def trace_photo(request: web.Request) -> web.Response:
    await request.app[GAME].drawing.trace(await uploaded_photo(request))
    return done()


@routes.post("/api/drawing/camera")
async def trace_camera(request: web.Request) -> web.Response:
    game = request.app[GAME]
    if not game.camera.latest:
        raise NotNow("No camera is on. Choose a photo instead.")
    await game.drawing.trace(game.camera.latest.image)
    return done()


@routes.get("/api/drawing/photo")
async def drawing_photo(request: web.Request) -> web.Response:
    if not (photo := request.app[GAME].drawing.photo):
        raise web.HTTPNotFound(text="There is no drawing.")
    return web.Response(body=photo, content_type="image/jpeg")


@routes.post("/api/drawing/edit")
async def edit_drawing(request: web.Request) -> web.Response:
    request.app[GAME].drawing.edit(dict(await body(request, Dragged)))
    return done()


@routes.post("/api/drawing/clear")
async def clear_drawing(request: web.Request) -> web.Response:
    request.app[GAME].drawing.clear()
    return done()


@routes.post("/api/drawing/save")
async def save_drawing(request: web.Request) -> web.Response:
    return done(key=await request.app[GAME].drawing.save((await body(request, Named)).name))


def _listing(room: Room, key: str) -> dict[str, Any]:
    try:
        course = room.shelf.course(key)
    except (BadInput, OSError) as error:
        return {"key": key, "name": key, "error": str(error)}
    return course.model_dump(include={"name", "about", "scenery"}) | {
        "key": key,
        "holes": [hole_scene(hole) for hole in course.hole],
        "records": [record._asdict() for record in room.store.records(course.fingerprint())],
    }
