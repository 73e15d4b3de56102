"""Holes and shots in the form that the pages draw."""

from typing import Any

from rumpus.golf.course import Hole
from rumpus.golf.shapes import borders, flatten
from rumpus.golf.shot import Shot


def hole_scene(hole: Hole) -> dict[str, Any]:
    """As in a course file, with the curves cut up and the walls as rings round the floor."""
    scene = hole.model_dump(mode="json", exclude={"outline", "blocks"})
    return scene | {
        "walls": list(borders(hole.floor())),
        "outline": flatten(hole.outline),
        "sand": [flatten(ring) for ring in hole.sand],
        "water": [flatten(ring) for ring in hole.water],
        "slopes": [dict(slope) | {"area": flatten(slope.area)} for slope in hole.slopes],
    }


def shot_scene(shot: Shot, started: float, clock: float) -> dict[str, Any]:
    events = [(kind, *(round(value, 4) for value in values)) for kind, *values in shot.events]
    return {"events": events, "end": shot.end, "seconds": shot.seconds, "started": started, "clock": clock}
