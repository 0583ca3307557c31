"""Codes to read aloud. `text.py` reads them, with a library that a browser's Python lacks."""

import secrets

ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
"""It has none of 0, 1, I, L and O."""


def new_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))
