"""Run by MicroPython: a stand-in for an OpenMV camera, with only calls that its manual gives.

usage: micropython openmv.py FRAMES DRIVE
"""

import sys

frames = open(sys.argv[1], "rb")  # noqa: PTH123, SIM115
now = 0


class Image:
    def __init__(self, pixels):
        self._pixels = pixels

    def bytearray(self):
        return self._pixels


class Camera:
    def reset(self):
        self._format = self._size = None

    def pixformat(self, pixformat):
        self._format = pixformat

    def framesize(self, framesize):
        self._size = framesize

    def window(self, roi):
        assert roi[0] <= self._size[0] and roi[1] <= self._size[1]
        self._size = roi

    def snapshot(self, time=-1):
        global now
        if time >= 0:
            return None
        assert self._format == Csi.GRAYSCALE
        now += 500
        pixels = bytearray(self._size[0] * self._size[1])
        return Image(pixels) if frames.readinto(pixels) else sys.exit()


class Csi:
    CSI, GRAYSCALE, QQVGA = Camera, "grey", (160, 120)


class Time:
    ticks_ms = staticmethod(lambda: now)
    ticks_diff = staticmethod(lambda later, earlier: later - earlier)


sys.modules.update(csi=Csi, time=Time)
sys.path.append(sys.argv[2])
__import__("main")
