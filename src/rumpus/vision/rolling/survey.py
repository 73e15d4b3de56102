"""Learns the floor from a sheet, and keeps it for as long as the camera stays where it is."""

import base64

import cv2
import numpy as np

from rumpus.vision.frame import Frame, Image
from rumpus.vision.rolling.floor import Floor, Towards, lies_along
from rumpus.vision.rolling.pixels import Floats
from rumpus.vision.rolling.sheet import Sheet, sheets

TILE, TILES = 12, 8  # the view is compared in TILES by TILES squares of TILE by TILE points
LEAST_GRAIN = 0.4  # grey levels; a tile with less is blank, and tells nothing
LEAST_TELLING = 0.3  # of the tiles; fewer may all be feet and paper, which come and go
ALIKE = 0.7  # the share of a tile's points that are as they were; chance gives half
LEAST_ALIKE = 0.25  # of the telling tiles: the player and their shadow can cover the rest
DOUBT = 1.0  # seconds for which the view may differ, as when someone walks past
SAME_PLACE = 0.001  # of the picture's longer side: corners that move less are noise


class Survey:
    def __init__(self, sheet: Sheet | None, towards: Towards, floor: Floor | None) -> None:
        self._sheet, self._towards = sheet, towards
        self._learnt = floor if floor and sheet in (None, floor.sheet) else None
        self._last_alike = -np.inf
        self.floor = self._learnt
        self.corners: Floats | None = None  # while the sheet is in view

    def look(self, frame: Frame) -> None:
        size = frame.image.shape[1], frame.image.shape[0]
        if self._learnt and _same_view(self._learnt, frame.image):
            self._last_alike = frame.t
        # The floor is set aside and not forgotten, in case the lens was only covered.
        self.floor = self._learnt if frame.t - self._last_alike <= DOUBT else None
        if self._sheet is None:
            return
        found = (each for each in sheets(frame.image) if lies_along(each, self._sheet, self._towards, size))
        self.corners = next(found, None)
        if self.corners is not None and not self._knows(self.corners, size):
            view = _fingerprint(frame.image)
            self.floor = self._learnt = Floor(self._sheet, self.corners.round(3).tolist(), list(size), view)
            self._last_alike = frame.t

    def _knows(self, corners: Floats, size: tuple[int, int]) -> bool:
        if self.floor is None:
            return False
        apart = np.linalg.norm(self.floor.corners_in(size)[:, None] - corners, axis=2)
        return bool(apart.min(axis=0).max() < SAME_PLACE * max(size))


def _same_view(floor: Floor, image: Image) -> bool:
    if not np.isclose(image.shape[1] / image.shape[0], floor.size[0] / floor.size[1], rtol=0.01):
        return False
    old = np.unpackbits(np.frombuffer(base64.b64decode(floor.view), np.uint8)).reshape(TILES**2, -1)
    telling = old.any(axis=1)
    if telling.mean() < LEAST_TELLING:
        return True
    agreement = ((_grain(image) > 0) == old).mean(axis=1)
    return bool(np.mean(agreement[telling] > ALIKE) >= LEAST_ALIKE)


def _fingerprint(image: Image) -> str:
    """One bit for each point: lighter or darker than its neighbours. It is no picture of the room."""
    grain = _grain(image)
    bits = (grain > 0) & (grain.std(axis=1, keepdims=True) > LEAST_GRAIN)
    return base64.b64encode(np.packbits(bits).tobytes()).decode()


def _grain(image: Image) -> Floats:
    """The fine detail of each tile, a row each. Lighting changes only what is coarser."""
    grey = cv2.cvtColor(image, cv2.COLOR_BGR2GRAY).astype(np.float32)
    small = cv2.resize(grey, (TILE * TILES, TILE * TILES), interpolation=cv2.INTER_AREA)
    fine = small - cv2.GaussianBlur(small, (0, 0), 1.5)
    return fine.reshape(TILES, TILE, TILES, TILE).swapaxes(1, 2).reshape(TILES**2, -1)
