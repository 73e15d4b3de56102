"""Measures putts from a camera that looks at the floor.

`spotting` and `disc` find balls, in the colours of a `palette`, and a `Lie` watches each at rest. When one goes,
`sightings` finds it in the frames that follow, `track` joins those into a path, and `launch` reads the putt off it.
`sheet` and `floor` turn pixels into metres, and `clock` steadies the frames' times.
"""

from rumpus.vision.rolling.floor import Floor, Towards
from rumpus.vision.rolling.sheet import Sheet
from rumpus.vision.rolling.tracker import BallTracker

__all__ = ["BallTracker", "Floor", "Sheet", "Towards"]
