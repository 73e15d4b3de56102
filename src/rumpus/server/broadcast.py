"""Keeps every page up to date with the game's state, which is a set of named topics."""

import asyncio
import json
import time
from collections.abc import AsyncGenerator, Callable

HEARTBEAT = 5.0  # seconds; lets both ends notice a lost connection
FLICKER = 0.05  # seconds between updates of a topic that changes with every frame or sample


class Broadcast:
    """A listener holds the names of what has changed and no queue, so a slow one only skips states."""

    def __init__(self) -> None:
        self._views: dict[str, Callable[[], object]] = {}
        self._rendered: dict[str, str] = {}
        self._listeners: dict[asyncio.Event, set[str]] = {}
        self._due: set[str] = set()
        self._began = time.monotonic()

    @property
    def listeners(self) -> int:
        return len(self._listeners)

    def now(self) -> float:
        """The clock that windmills turn by, and that pages play shots back against."""
        return time.monotonic() - self._began

    def offer(self, topic: str, view: Callable[[], object]) -> None:
        self._views[topic] = view

    def changed(self, *topics: str) -> None:
        for topic in topics:
            self._rendered.pop(topic, None)
        self._due.difference_update(topics)
        for wake, stale in self._listeners.items():
            stale.update(topics)
            wake.set()

    def flickered(self, topic: str) -> None:
        self._rendered.pop(topic, None)
        if topic not in self._due:
            self._due.add(topic)
            asyncio.get_running_loop().call_later(FLICKER, self.changed, topic)

    def state(self) -> str:
        return self._json(set(self._views))

    async def updates(self) -> AsyncGenerator[str, None]:
        """The whole state, then the topics that have changed."""
        wake, stale = asyncio.Event(), set(self._views)
        self._listeners[wake] = stale
        try:
            while True:
                update = self._json(stale)
                stale.clear()
                wake.clear()
                yield update
                heartbeat = asyncio.get_running_loop().call_later(HEARTBEAT, wake.set)
                await wake.wait()
                heartbeat.cancel()
        finally:
            del self._listeners[wake]

    def _json(self, topics: set[str]) -> str:
        for topic in topics - self._rendered.keys():
            self._rendered[topic] = json.dumps(self._views[topic](), allow_nan=False)
        members = [f'"now": {self.now():.3f}', *(f'"{topic}": {self._rendered[topic]}' for topic in sorted(topics))]
        return "{" + ", ".join(members) + "}"
