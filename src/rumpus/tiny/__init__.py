"""Camera tic-tac-toe in 4 kB, for CPython and MicroPython alike.

So that no frame allocates, it uses small integers only: no floats, slices, new tuples or enums.
"""
