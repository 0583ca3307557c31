from typing import Annotated

from pydantic import Field

from pisti_protocol.base import Id, Message
from pisti_protocol.ladder import STEPS

Computer = Annotated[int, Field(ge=0, le=3)]
"""One of the four regulars: Cezve, Fincan, Demlik and Semaver."""
Step = Annotated[int, Field(ge=1, le=len(STEPS))]
"""Of the ladder, from Easy to Hard. Each has a regular of its own."""
Portrait = Annotated[int, Field(ge=0, le=839)]
"""One of the faces that the page can draw."""
NO_NAME = "—"
"""Stands for the name of a player who has been deleted."""


class Player(Message):
    id: Id
    """Public, and no credential."""
    name: str
    portrait: Portrait | None = None
    """Null until they choose one. The page then takes it from the id."""
    verified: bool = False
    """The name is this player's own username, which nobody else can take."""
    engine: bool = False
    """A program that someone has connected, and no person. It never changes."""
