"""The error that a user can mend."""


class BadInput(ValueError):
    """Its message names the input, the cause and the mend. Commands exit with 2; routes answer 400."""
