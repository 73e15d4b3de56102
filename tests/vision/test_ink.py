import numpy as np
import pytest

from rumpus.vision.ink import ink_strength


def page(ink=(60, 60, 60), paper=(220, 220, 220)):
    """A line across a sheet whose left half is in hard shadow."""
    image = np.full((120, 200, 3), paper, np.float32)
    image[58:61, 10:190] = ink
    image[:, :100] *= 0.35
    grain = np.random.default_rng(0).normal(0, 1.5, image.shape)
    return np.clip(image + grain, 0, 255).astype(np.uint8)


def test_ink_is_as_strong_in_shadow_as_in_light():
    strength = ink_strength(page(), 9)
    assert strength[59, 20:90].mean() == pytest.approx(strength[59, 110:180].mean(), abs=0.06)
    assert strength[59, 110:180].mean() == pytest.approx(160 / 228, abs=0.02)


@pytest.mark.parametrize("ink", [(60, 60, 60), (175, 175, 175), (60, 220, 220)], ids=["pen", "pencil", "yellow"])
def test_a_line_stands_out_and_the_edge_of_a_shadow_does_not(ink):
    mask = ink_strength(page(ink), 9) > 0.13
    assert mask[59, 12:188].all()
    assert not mask[:55].any() and not mask[64:].any()


def test_chalk_on_a_dark_board():
    mask = ink_strength(page(ink=(230, 230, 230), paper=(70, 90, 60)), 9, light=True) > 0.4
    assert mask[59, 12:188].all()
    assert not mask[:55].any()
