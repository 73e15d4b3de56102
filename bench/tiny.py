"""The 4 kB player.

By `python -m bench tiny`, under MicroPython's 64-bit Unix port, whose objects are larger than a 32-bit board's. It
plays a whole game on simulated frames of 356 by 292 with the heap locked, so any allocation would stop it. Sizes are
the growth of `gc.mem_alloc`: on importing the package for the code, and from then to the game's end for the data. The
interpreter and the camera's one row are not counted.
"""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from bench.figure import Figure
from tests.tiny.interpreter import play


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        game = play(Path(folder), "O", ["X........", "X...O...X", "X..XO...X", "X.XXO...X", "X.XXO..XX"])
    yield Figure("Working data: buffers and state", f"{game['data']:,} bytes", "4,096")
    yield Figure("Code, as compiled in memory", f"{game['code']:,} bytes")
