"""The running game, and the routes that pages and phones reach it by."""
