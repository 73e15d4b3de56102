"""The part of `golf measure` that follows a motion sensor."""

import math
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import numpy as np

from rumpus.devices.sensors import Sensor
from rumpus.motion.ball import StruckBall
from rumpus.motion.putter import DEFAULT_CLUB_LENGTH, SwungPutter
from rumpus.putt import Putt, Unmeasured


def measure_motion(
    device: Sensor,
    fixed_to: str,
    range_g: float | None,
    club_length: float | None,
    plot: Path | None,
    on_result: Callable[[Putt | Unmeasured], None],
) -> tuple[float, int, float]:
    """The seconds, the number of samples, and the median size of their acceleration."""
    chart = None
    if plot:
        from rumpus.cli.trace_chart import TraceChart

        chart = TraceChart(plot, of_gyro=fixed_to == "putter")
    detector: StruckBall | SwungPutter | None = None
    sizes: Counter[float] = Counter()  # rounded, so that memory stays flat
    seconds = 0.0
    with suppress(KeyboardInterrupt):
        for batch in filter(None, device.batches()):
            detector = detector or (  # a port tells its range only with its first samples
                SwungPutter(club_length or DEFAULT_CLUB_LENGTH)
                if fixed_to == "putter"
                else StruckBall(range_g or device.range_g)
            )
            results = list(filter(None, map(detector.feed, batch)))
            device.signal_ready(detector.ready)
            sizes.update(round(math.hypot(*sample.accel), 2) for sample in batch)
            seconds = batch[-1].t
            if chart:
                chart.add(batch, results)
            for result in results:
                on_result(result)
    if chart:
        chart.save()
    return seconds, sizes.total(), _median(sizes) if sizes else 0.0


def _median(counts: Counter[float]) -> float:
    return float(np.quantile(list(counts), 0.5, weights=list(counts.values()), method="inverted_cdf"))
