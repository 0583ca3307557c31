"""What a host chooses."""

from typing import Literal, Self

from pydantic import ConfigDict, Field, model_validator

from pisti_protocol.advice import Level
from pisti_protocol.base import Message
from pisti_rules import Rules

ChairKind = Literal["human", "computer"]


class Options(Message):
    level: Level = "medium"
    rules: Literal["standard", "coffeehouse"] = "standard"
    seats: Literal[2, 3, 4] = 4
    partners: bool = True
    target: Literal[51, 101, 151] | None = None
    """Null for a game of one deal."""
    turn_seconds: Literal[15, 30, 60] | None = None
    """Null for the site's own setting."""
    private: bool = False

    @model_validator(mode="after")
    def _partners_need_four_seats(self) -> Self:
        self.partners = self.partners and self.seats == 4
        return self

    def deal_rules(self) -> Rules:
        make = Rules.coffeehouse if self.rules == "coffeehouse" else Rules
        return make(self.seats, self.partners)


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
