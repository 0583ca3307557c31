class MalformedError(ValueError):
    """The input describes no game of Pişti."""


class IllegalPlayError(ValueError):
    """The position is sound, but the card cannot be played in it."""
