import pytest

from rumpus.tiny import rules
from tests.tiny.interpreter import play


@pytest.mark.parametrize(
    ("mark", "boards", "ending", "status"),
    [
        ("O", ["X........", "X...O...X", "X..XO...X", "X.XXO...X", "X.XXO..XX"], "XOXXOOOXX", rules.TIE),
        ("X", [".O.......", ".O...O..O", ".O......O", ".O.O....O"], "XOXOX.X.O", rules.WIN),
    ],
    ids=["second", "first, with a foul"],
)
def test_a_whole_game_fits_in_4_kb_and_allocates_nothing(tmp_path, mark, boards, ending, status):
    game = play(tmp_path, mark, boards)
    assert (game["board"], game["status"], game["events"]) == (ending, status, len(boards))
    assert 2 * 36 * 36 < game["data"] <= 4096
