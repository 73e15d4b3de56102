"""Run by MicroPython: plays a file of raw frames with the heap locked, and prints the game and its memory.

usage: micropython under_micropython.py FRAMES WIDTH HEIGHT MARK
"""

import gc
import json
import sys

import micropython


def in_use():
    gc.collect()
    return gc.mem_alloc()


def main(path, width, height, mark):
    row, file = bytearray(width), open(path, "rb")  # noqa: PTH123, SIM115
    bare = in_use()
    from tiny.player import Player

    loaded = in_use()
    player = Player(width, height, mark)
    rows = events = 0
    micropython.heap_lock()
    while file.readinto(row):
        player.picture.add_row(row)
        rows += 1
        if rows % height == 0:
            events += bool(player.end_frame(250))
    status = player.status()
    micropython.heap_unlock()
    data = in_use() - loaded
    print(
        json.dumps(
            {"code": loaded - bare, "data": data, "board": player.board.decode(), "status": status, "events": events}
        )
    )


main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), ord(sys.argv[4]))
