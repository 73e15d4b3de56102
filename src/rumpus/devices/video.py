"""Timestamped frames from a video file, a camera or a stream."""

import time
from collections.abc import Generator
from pathlib import Path

import cv2

from rumpus.errors import BadInput
from rumpus.vision.frame import Frame


def is_live(source: str) -> bool:
    return source.isdecimal() or "://" in source


def frames(source: str) -> Generator[Frame, None, None]:
    """Frames of a camera's index, a URL or a file, timed from the first."""
    if not is_live(source) and not Path(source).is_file():
        raise BadInput(f"{source}: no such file")
    capture = cv2.VideoCapture(int(source)) if source.isdecimal() else cv2.VideoCapture(source)
    try:
        if not capture.isOpened():
            raise BadInput(f"{source}: cannot be opened as a video or a camera")
        start = None
        while (grabbed := capture.read())[0]:
            now = time.perf_counter() if is_live(source) else capture.get(cv2.CAP_PROP_POS_MSEC) / 1000
            start = now if start is None else start
            yield Frame(now - start, grabbed[1])
    finally:
        capture.release()
