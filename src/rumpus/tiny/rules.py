"""Tic-tac-toe by rules, with no search. A board is nine bytes of X, O and FREE, row by row."""

X, O, FREE = b"XO."  # noqa: E741
NOWHERE = -1
PLAY_ON, WIN, LOSS, TIE = range(4)

LINES = b"\0\1\2\3\4\5\6\7\10\0\3\6\1\4\7\2\5\10\0\4\10\2\4\6"  # eight lines of three cells, in octal
BEST_FIRST = b"\4\0\2\6\10\1\3\5\7"  # the centre, the corners, the sides


def reply(board: bytes | bytearray, me: int) -> int:
    """The cell that `me` should take, or NOWHERE if the board is full."""
    you = other(me)
    cell = _first_making(board, me, 3, 1)  # win
    if cell == NOWHERE:
        cell = _first_making(board, you, 3, 1)  # block
    if cell == NOWHERE:
        cell = _first_making(board, me, 2, 2)  # fork, which also outruns any fork of yours
    if cell == NOWHERE:
        cell = _against_forks(board, me)
    if cell == NOWHERE:
        cell = _first_making(board, me, 1, 0)  # the best free cell
    return cell


def status(board: bytes | bytearray, me: int) -> int:
    for line in range(0, 24, 3):
        if _count(board, line, me) == 3:
            return WIN
        if _count(board, line, other(me)) == 3:
            return LOSS
    return TIE if _first_making(board, me, 1, 0) == NOWHERE else PLAY_ON


def turn(board: bytes | bytearray) -> int:
    lead = 0
    for cell in range(9):
        lead += (board[cell] == X) - (board[cell] == O)
    return O if lead > 0 else X


def other(mark: int) -> int:
    return X + O - mark


def _against_forks(board: bytes | bytearray, me: int) -> int:
    """Make a threat whose block is no fork for you; failing that, take your fork's cell."""
    you = other(me)
    fork = _first_making(board, you, 2, 2)
    if fork == NOWHERE:
        return NOWHERE
    for line in range(0, 24, 3):
        if _count(board, line, me) == 1 and _count(board, line, FREE) == 2:
            for place in range(3):
                block = LINES[line + place]
                if board[block] == FREE and _lines_made(board, block, you, 2) < 2:
                    cell = LINES[line + (place + 1) % 3]
                    return cell if board[cell] == FREE else LINES[line + (place + 2) % 3]
    return fork


def _first_making(board: bytes | bytearray, mark: int, length: int, lines: int) -> int:
    """The best free cell that gives `mark` so many open lines of that length."""
    for rank in range(9):
        cell = BEST_FIRST[rank]
        if board[cell] == FREE and _lines_made(board, cell, mark, length) >= lines:
            return cell
    return NOWHERE


def _lines_made(board: bytes | bytearray, cell: int, mark: int, length: int) -> int:
    made = 0
    for place in range(24):
        line = place - place % 3
        if LINES[place] == cell and _count(board, line, other(mark)) == 0:
            made += _count(board, line, mark) == length - 1
    return made


def _count(board: bytes | bytearray, line: int, mark: int) -> int:
    return (board[LINES[line]] == mark) + (board[LINES[line + 1]] == mark) + (board[LINES[line + 2]] == mark)
