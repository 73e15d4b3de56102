"""Frames in; boards, putts and holes out."""
