"""The boards in a whole picture: where the finder and the reader agree."""

import numpy as np

from rumpus.vision.board.finder import leads
from rumpus.vision.board.grid import cell_width, overlap, upright
from rumpus.vision.board.reader import CERTAIN, HALF_THE_WAYS, HOPELESS, Look, home_in, look
from rumpus.vision.frame import Image

# Each network alone is fooled now and then, but seldom by the same thing.
CONVINCING = 5.5  # their log odds, added; a plain board gets about 12
CLARITY_WEIGHT = 3  # of the log of the chance that every cell is right, when boards compete
SIZE_WEIGHT = 2  # of the log of the size: the board that was meant is seldom the small one


def find_boards(image: Image) -> list[Look]:
    """Every board, numbered upright, the clearest and largest first."""
    fits: list[tuple[float, Look]] = []
    for lead in leads(image):
        if any(fit.certainty.min() > CERTAIN and overlap(lead.corners, fit.corners) for _, fit in fits):
            continue
        fit = home_in(image, lead.corners)
        if fit.evidence > HOPELESS:
            fit = look(image, upright(fit.corners), HALF_THE_WAYS)
        if fit.is_board and lead.evidence + fit.evidence > CONVINCING:
            fits.append((lead.evidence + _merit(fit), fit))
    boards: list[Look] = []
    for _, fit in sorted(fits, key=lambda scored: -scored[0]):
        if not any(overlap(fit.corners, board.corners) for board in boards):
            boards.append(fit)
    return boards


def _merit(fit: Look) -> float:
    clarity, size = np.log(fit.certainty.prod()), np.log(cell_width(fit.corners))
    return float(fit.evidence + CLARITY_WEIGHT * clarity + SIZE_WEIGHT * size)
