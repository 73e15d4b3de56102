import asyncio
import json
from contextlib import AsyncExitStack

import aiohttp
import pytest

from rumpus.server.app import serving
from rumpus.server.room import Room


class Visitor:
    """A client of a server that runs in the test's own event loop."""

    def __init__(self, server, session):
        self.server, self.session = server, session

    async def post(self, path, data=None, *, status=200, headers=None, **fields):
        async with self.session.post(path, data=data or json.dumps(fields), headers=headers) as response:
            assert response.status == status, await response.text()
            return await response.json()

    async def refused(self, status, path, data=None, **fields):
        return (await self.post(path, data, status=status, **fields))["error"]

    async def get(self, path):
        async with self.session.get(path, raise_for_status=True) as response:
            return await response.json()

    async def state(self, topic):
        return (await self.get("/api/state"))[topic]

    async def when(self, topic, holds):
        async with asyncio.timeout(60):
            while not holds(value := await self.state(topic)):
                await asyncio.sleep(0.02)
        return value

    async def putt_and_skip(self, speed, direction=0):
        await self.post("/api/putt", speed=speed, direction=direction)
        while (golf := await self.state("golf"))["phase"] not in ("aiming", "finished"):
            await self.post("/api/skip")
        return golf

    async def upload(self, frames, status=200, source="test"):
        form = aiohttp.FormData()
        for t, jpeg in frames:
            form.add_field(str(t), jpeg, filename="frame")
        return await self.post(f"/api/frames?source={source}", form, status=status)


@pytest.fixture
async def stack():
    async with AsyncExitStack() as stack:
        yield stack


@pytest.fixture
def visit(stack):
    async def visit(server, address):
        session = aiohttp.ClientSession(
            address, connector=aiohttp.TCPConnector(ssl=False), cookie_jar=aiohttp.DummyCookieJar()
        )
        return Visitor(server, await stack.enter_async_context(session))

    return visit


@pytest.fixture
def start(tmp_path, stack, visit):
    async def start(lan=False, **flags):
        server = await stack.enter_async_context(serving(Room(tmp_path, flags), 0, lan))
        return await visit(server, server.address)

    return start


@pytest.fixture
async def tv(start):
    return await start()
