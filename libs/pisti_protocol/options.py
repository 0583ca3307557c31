"""What a host chooses."""

from typing import Any, Literal, Self

from pydantic import ConfigDict, Field, model_validator

from pisti_protocol.advice import Level
from pisti_protocol.base import Message
from pisti_rules import Rules

ChairKind = Literal["human", "computer"]
_PRESETS = {"standard": Rules(), "coffeehouse": Rules.coffeehouse()}


class HouseRules(Message):
    """A preset, and what differs from it. Once checked, each set of rules is written in only one way."""

    rules: Literal["standard", "coffeehouse"] = "standard"
    jack_pisti: Literal[0, 20] | None = None
    """Null for the preset's own."""
    last_card_pisti: bool | None = None
    """Null for the preset's own."""
    open_bottom: bool = False
    bluff: bool = False

    @model_validator(mode="after")
    def _prefer_a_preset(self) -> Self:
        if self.jack_pisti is not None or self.last_card_pisti is not None:
            rules = HouseRules.deal_rules(self)
            jack, no_last = bool(rules.jack_pisti), not rules.last_card_pisti
            self.rules = "coffeehouse" if jack and no_last else "standard"
            self.jack_pisti = 20 if jack and not no_last else None
            self.last_card_pisti = False if no_last and not jack else None
        return self

    def house_rules(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in HouseRules.model_fields}

    def deal_rules(self) -> Rules:
        return self._rules(seats=4, partners=True)

    def _rules(self, seats: int, partners: bool) -> Rules:
        preset = _PRESETS[self.rules]
        return Rules(
            seats,
            partners,
            jack_pisti=preset.jack_pisti if self.jack_pisti is None else self.jack_pisti,
            last_card_pisti=preset.last_card_pisti if self.last_card_pisti is None else self.last_card_pisti,
            open_bottom=self.open_bottom,
            bluff=self.bluff,
        )


class Options(HouseRules):
    level: Level = "medium"
    seats: Literal[2, 3, 4] = 4
    partners: bool = True
    target: Literal[51, 101, 121, 151, 201] | None = None
    """Null for a game of one deal."""
    turn_seconds: Literal[15, 30, 60] | None = None
    """Null for the site's own setting."""
    clock: bool = True
    """False for no clock on a turn or a score sheet; only at a private table, or against computers alone."""
    private: bool = False

    @model_validator(mode="after")
    def _partners_need_four_seats(self) -> Self:
        if self.seats != 4:
            self.partners = False
        return self

    def deal_rules(self) -> Rules:
        return self._rules(self.seats, self.partners)


class Setup(Message):
    # An option written here by mistake, such as `private`, must not be dropped in silence.
    model_config = ConfigDict(extra="forbid")

    others: list[ChairKind] = Field(min_length=1, max_length=3)
    """Who the other chairs are for, in order of play from the host. Of three, the second is the partner."""
    options: Options = Options()

    @model_validator(mode="after")
    def _one_kind_for_each_other_seat(self) -> Self:
        if len(self.others) != self.options.seats - 1:
            raise ValueError("others must have one entry for each seat but the host's")
        return self

    @model_validator(mode="after")
    def _strangers_get_a_clock(self) -> Self:
        if not (self.options.clock or self.options.private) and "human" in self.others:
            raise ValueError("a table with no clock must be private, or have computers in all other chairs")
        return self
