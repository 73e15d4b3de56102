"""A camera's rows, shrunk to 36 by 36 bytes as they arrive."""

from array import array

SIDE = 36
STIRRED = 10  # grey levels by which a pixel moves between frames: more than noise, less than a hand


class Picture:
    def __init__(self, width: int, height: int) -> None:
        if width < SIDE or height < SIDE:
            raise ValueError("the camera must give at least 36 by 36 pixels")
        self.pixels = bytearray(SIDE * SIDE)
        self.stirred = 0  # how many pixels differ from the frame before
        self._width = width
        self._height = height
        self._totals = array("I", range(SIDE))  # of the rows that will make one row of pixels
        self._row = 0
        self._rows_added = 0

    def add_row(self, source: bytes | bytearray, start: int = 0) -> None:
        """Take the next row of grey levels, from `start` in `source`."""
        totals, width = self._totals, self._width
        if self._row == 0:
            self.stirred = 0
        for x in range(SIDE):
            total = totals[x] if self._rows_added else 0
            for place in range(start + x * width // SIDE, start + (x + 1) * width // SIDE):
                total += source[place]
            totals[x] = total
        y = self._row * SIDE // self._height
        self._rows_added += 1
        self._row += 1
        if self._row * SIDE // self._height > y:
            self._store(y)
        self._row %= self._height

    def _store(self, y: int) -> None:
        for x in range(SIDE):
            area = self._rows_added * ((x + 1) * self._width // SIDE - x * self._width // SIDE)
            grey = (self._totals[x] + area // 2) // area
            self.stirred += abs(grey - self.pixels[y * SIDE + x]) > STIRRED
            self.pixels[y * SIDE + x] = grey
        self._rows_added = 0
