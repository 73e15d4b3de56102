"""What the tracker tells the player."""

import numpy as np

from rumpus.golf.units import BALL_RADIUS
from rumpus.vision.rolling.disc import Disc
from rumpus.vision.rolling.floor import TARGET_LINES, Towards

LEAST_ROOM = 0.35  # metres ahead of the ball: two frames of a firm putt
SMALL = 6  # pixels of radius; a tenth of a pixel is then nearly 2% of the speed

READY = "Ready: putt when you like."
NO_BALL = "No ball in view. Lay one on the floor, clear of your feet, and let it rest."
TOO_DARK = "The picture is too dark. Turn on a light, or uncover the camera."
NO_SHEET = (
    "No sheet of paper in view. Lay one flat beside the ball's path, "
    "with its long side along the target line and all four corners showing."
)
GOT_AWAY = (
    "The ball went but could not be followed. Give it more room in the picture to roll, "
    "add light so that it blurs less, or use a ball that stands out from the floor."
)


def wrong_way(towards: Towards) -> str:
    return f"That was no putt: the target is {towards} in the picture. Lay the ball down again."


def for_ball(ball: Disc, towards: Towards, size: tuple[int, int]) -> str:
    line = np.array(TARGET_LINES[towards])
    room = (np.maximum(line, 0) @ size - line @ ball.centre) * BALL_RADIUS / ball.radius
    if room < LEAST_ROOM:
        return f"The ball has only {room * 100:.0f} cm to roll in view. Move it back, or raise the camera."
    if ball.radius < SMALL:
        return "Ready, but the ball looks small. Bring the camera closer for a truer speed."
    return READY
