"""The listeners: plain HTTP for this computer alone and, if asked for, HTTPS for the home network."""

import errno
import mimetypes
import ssl
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from aiohttp import web

from rumpus.errors import BadInput
from rumpus.server import guards
from rumpus.server.game import Game
from rumpus.server.pairing import Pairing
from rumpus.server.room import Room
from rumpus.server.routes import courses, golf, phones, pictures, screens, tictactoe
from rumpus.server.routes.requests import GAME, MAX_PHOTO_BYTES, PAIRING

USUAL_PORTS = range(8642, 8662, 2)  # the home network's listener takes the next one up

mimetypes.add_type("text/javascript", ".js")  # some Windows registries say text/plain, and modules then fail


@dataclass(frozen=True)
class Server:
    game: Game
    pairing: Pairing
    address: str


def build_app(game: Game, pairing: Pairing, hosts: Callable[[], Collection[str]]) -> web.Application:
    checks = [guards.same_site(hosts), guards.rate_limit(), guards.paired_only(pairing), guards.plain_errors]
    app = web.Application(middlewares=checks, client_max_size=MAX_PHOTO_BYTES + 1)
    app[GAME], app[PAIRING] = game, pairing
    app.on_response_prepare.append(guards.add_safety_headers)
    for subject in (screens, golf, courses, tictactoe, pictures, phones):
        app.add_routes(subject.routes)
    return app


@asynccontextmanager
async def serving(room: Room, port: int | None = None, on_lan: bool = False) -> AsyncIterator[Server]:
    """With no port it takes the first usual one that is free; with 0, any."""
    async with AsyncExitStack() as stack:
        game, pairing = Game(room), Pairing(room)
        stack.callback(game.close)
        app = build_app(game, pairing, lambda: guards.LOOPBACK_NAMES)
        own_port = await _listen(stack, app, "127.0.0.1", USUAL_PORTS if port is None else [port])
        if on_lan:
            from rumpus.server import lan  # cryptography is slow to import

            app = build_app(game, pairing, lambda: [*lan.addresses(), *lan.host_names()])
            lan_port = await _listen(
                stack, app, "0.0.0.0", [own_port + 1 if port != 0 else 0], lan.tls_context(room.folder)
            )
            pairing.addresses = [f"https://{address}:{lan_port}" for address in lan.addresses()]
            room.broadcast.changed("pairing")
        yield Server(game, pairing, f"http://localhost:{own_port}")


async def _listen(
    stack: AsyncExitStack, app: web.Application, host: str, ports: Collection[int], tls: ssl.SSLContext | None = None
) -> int:
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1, handler_cancellation=True, auto_decompress=False)
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    for port in ports:
        try:
            await web.TCPSite(runner, host, port, ssl_context=tls).start()
            return int(runner.addresses[-1][1])
        except (OSError, OverflowError) as error:
            busy = getattr(error, "errno", None) == errno.EADDRINUSE
            trouble = "is in use, perhaps by another Rumpus" if busy else f"cannot be opened ({error})"
    raise BadInput(f"port {port} {trouble}; choose another with --port")
