"""Reading a blocking device without holding up the event loop."""

import asyncio
from collections.abc import AsyncGenerator, Generator
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Item = TypeVar("Item")


async def stepped(items: Generator[Item, None, None], thread: ThreadPoolExecutor) -> AsyncGenerator[Item, None]:
    """Each step, and the closing, runs on `thread`; so a device is closed before that thread opens it again."""
    try:
        while (item := await asyncio.get_running_loop().run_in_executor(thread, next, items, None)) is not None:
            yield item
    finally:
        thread.submit(items.close)
