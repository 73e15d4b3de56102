"""Tic-tac-toe: the board, the strategy and the referee. No devices, no clock, no OpenCV."""
