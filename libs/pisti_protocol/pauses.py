"""How long a computer pauses before its move, so that people can follow the game."""

USUAL_SECONDS = 0.8
# Multiples of it, in which to watch the first cards being dealt, a capture or new packets, and a challenge.
AFTER_DEALING, AFTER_EVENT, AFTER_CHALLENGE = 3, 1.5, 3
