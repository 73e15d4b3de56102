"""`python -m training` renders the scenes, trains both networks and writes them into the package."""

from pathlib import Path

import cv2
import torch

from training import finder, reader, scenes
from training.fit import export, fit

SCENES = 60_000
FINDER_STEPS = 4000
READER_STEPS = 13_000
PACKAGE = Path(__file__).parent.parent / "src" / "rumpus" / "vision" / "board"

if __name__ == "__main__":
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    stock = scenes.render(SCENES)
    export(fit(finder, stock, FINDER_STEPS), PACKAGE / "finder.onnx", {2: "height", 3: "width"})
    export(fit(reader, stock, READER_STEPS), PACKAGE / "reader.onnx", {0: "patches"})
