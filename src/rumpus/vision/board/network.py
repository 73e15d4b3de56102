"""A trained network, run by OpenCV."""

import threading
from functools import cached_property
from importlib.resources import files

import cv2
import numpy as np

from rumpus.vision.frame import Image


class Network:
    def __init__(self, file: str) -> None:
        self._file = file
        self._lock = threading.Lock()  # a net holds its input, and a photo may arrive during a live game

    @cached_property
    def _net(self) -> cv2.dnn.Net:
        weights = (files("rumpus.vision.board") / self._file).read_bytes()
        return cv2.dnn.readNetFromONNX(np.frombuffer(weights, np.uint8))

    def __call__(self, planes: Image) -> Image:
        with self._lock:
            self._net.setInput(np.ascontiguousarray(planes[None]))
            return np.array(self._net.forward()[0])
