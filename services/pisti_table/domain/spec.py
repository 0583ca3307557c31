"""How a table's games are played. Other modules ask the spec, and never which kind of table this is."""

from dataclasses import dataclass, field

from pisti_protocol.internal.to_table import GivenDeck, GivenGame
from pisti_protocol.occasions import DailyDeck, EventRound, Occasion
from pisti_protocol.options import Options


@dataclass(frozen=True, kw_only=True)
class Spec:
    options: Options = field(default_factory=Options)
    """The rules and the length, and whether watching needs the key."""
    decks: tuple[GivenDeck, ...] = ()
    """One for each deal; none to shuffle, and to draw the first dealer."""
    timed: bool = True
    binds: bool = True
    """Its people must leave before they sit elsewhere, and their seats are kept for them meanwhile."""
    counts: bool = True
    """The result enters its people's histories."""
    rated: bool = False
    """Set only on a game's own spec, as its first cards are dealt."""
    coached: bool = False
    drop_in: bool = False
    """Computers fill its empty chairs by themselves, and give them up to anyone, at any time."""
    sealed: bool = False
    """The table is for one game, and only its own people see it. Its computers answer alike every time."""
    reserved: bool = False
    """Its chairs are their people's whether they come or not, and it waits for none of them."""
    contest: bool = False
    """Others play the same decks for a place on a board, so there are no hints."""
    step: int | None = None
    """Its computer is the regular of this step, whatever the level."""
    ladder: bool = False
    """A win earns that step. So it has no hints, no newcomers and no menu, and its stand-in is Easy."""
    occasion: Occasion | None = None

    @property
    def daily(self) -> DailyDeck | None:
        return self.occasion.daily if self.occasion else None

    @property
    def event(self) -> EventRound | None:
        return self.occasion.event if self.occasion else None


def spec_of(given: GivenGame) -> Spec:
    """A daily deck, a deck that is played again, or a tournament's round."""
    first_time, round_of_event = given.occasion.replay_of is None, given.occasion.event is not None
    return Spec(
        options=given.options.model_copy(update={"private": True, "target": None, "turn_seconds": None}),
        decks=tuple(given.decks),
        timed=round_of_event,
        binds=first_time,
        counts=first_time,
        sealed=True,
        reserved=round_of_event,
        contest=first_time,
        step=given.step,
        occasion=given.occasion,
    )
