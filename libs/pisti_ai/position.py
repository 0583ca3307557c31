"""What follows from a seat's view by plain bookkeeping."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pisti_rules import CLOSED_CARDS, PACKET, PLAYS_PER_DEAL, SUITS, Card, Claim, SeatView, card_points, takes


@dataclass(frozen=True, slots=True)
class Position:
    view: SeatView
    pile: tuple[Card, ...]
    """The open cards on the table, top card last."""
    taken: tuple["Capture", ...]
    chances: tuple["Chance", ...]
    """Every turn so far at which a claim could be made, with the present one."""
    left_on_top: tuple[Card | None, ...]
    """By ply: the card that the play covered without taking it."""

    @classmethod
    def of(cls, view: SeatView) -> "Position":
        """Follows the pile from the open card to the present."""
        now, claims = len(view.plays), {claim.ply: claim for claim in view.claims}
        pile, captures, chances, left = [view.open], list[Capture](), [], list[Card | None]()
        for ply in range(now + (not view.asked)):
            claim, card = claims.get(ply), view.plays[ply] if ply < now else None
            stake = view.rules.pisti_points(pile[0], ply) if len(pile) == 1 and captures else 0
            if stake and view.rules.bluff:
                chances.append(Chance(ply, seat_at(view, ply), pile[0][0], stake, card, claim))
            if ply == view.ply:
                break
            if card is None or (pile and _captures(card, pile[-1], claim)):
                captures.append(Capture(ply, pile, card, stake, claim))
                left.append(None)
                pile = []
            else:
                left.append(pile[-1] if pile else None)
                pile.append(card)
        return cls(view, tuple(pile), tuple(captures), tuple(chances), tuple(left))

    @property
    def first_capturer(self) -> int | None:
        return seat_at(self.view, self.taken[0].ply) if self.taken else None

    @property
    def next_passed(self) -> frozenset[str]:
        """Ranks that the next seat left lying on top, out of the packet that it still plays from."""
        seats, following = self.view.rules.seats, len(self.view.plays) + 1
        first = following - following % (PACKET * seats) + following % seats
        return frozenset(card[0] for card in self.left_on_top[first::seats] if card)

    @property
    def points(self) -> list[int]:
        """What each side has scored in this deal, without the closed cards and those that it has not seen."""
        view, points = self.view, [0] * self.view.rules.sides
        for capture in self.taken:
            points[view.rules.side_of(seat_at(view, capture.ply))] += capture.points
        for chance in self.chances:
            if chance.claim and chance.claim.challenged and self.left_on_top[chance.ply]:
                points[view.rules.side_of(seat_at(view, chance.ply + 1))] += 2 * chance.stake
        return points

    @property
    def stake(self) -> int:
        """Of the claim to answer, or of one that could be made now; else 0."""
        return self.chances[-1].stake if self.chances and self.chances[-1].ply == self.view.ply else 0

    @property
    def in_last_packet(self) -> bool:
        return self.view.ply >= last_packets(self.view)

    @property
    def pile_size(self) -> int:
        """The cards on the table, closed ones included."""
        return len(self.pile) + CLOSED_CARDS * (not self.taken)

    @property
    def worth_a_jack(self) -> bool:
        """By the help's advice: the pile has points in it, or closed cards that may hold some."""
        return not self.taken or any(map(card_points, self.pile))

    @property
    def playable(self) -> list[Card]:
        """The hand, or only its piştis if it has any: no computer passes one up."""
        return [card for card in self.view.hand if self.bonus(card)] or list(self.view.hand)

    def playable_among(self, cards: Sequence[Card]) -> list[int]:
        """Their places in `cards`."""
        playable = self.playable
        return [place for place, card in enumerate(cards) if card in playable]

    def matches(self, card: Card) -> bool:
        return bool(self.pile) and card[0] == self.pile[-1][0]

    def captures(self, card: Card) -> bool:
        return bool(self.pile) and takes(card, self.pile[-1])

    def bonus(self, card: Card) -> int:
        """The points for the pişti that `card` makes now, or 0."""
        if self.pile_size != 1 or not self.matches(card):
            return 0
        return self.view.rules.pisti_points(card, len(self.view.plays))

    def bonus_offered(self, card: Card) -> int:
        """The points that the next seat would get for a pişti on `card`, or 0."""
        return 0 if self.pile else self.view.rules.pisti_points(card, len(self.view.plays) + 1)

    def held(self, card: Card) -> int:
        """How many cards of this rank the hand has."""
        return sum(other[0] == card[0] for other in self.view.hand)

    def unseen(self, card: Card) -> int:
        """How many cards of this rank the seat has never seen. All have seen those under the stock."""
        view = self.view
        seen = {view.open, *view.closed, *view.plays, *view.hand, *view.buried, view.bottom}
        return len(SUITS) - sum(card[0] + suit in seen for suit in SUITS)

    def dealer_holds(self, card: Card) -> int:
        """How many cards of this rank have come from under the stock into another seat's hand."""
        return sum(each[0] == card[0] for each in dealers_cards(self.view)) if self.in_last_packet else 0

    def others_may_hold(self, card: Card) -> int:
        return self.unseen(card) + self.dealer_holds(card)

    def in_sight(self, card: Card) -> int:
        """How many cards of this rank someone who remembers nothing can see."""
        return sum(other[0] == card[0] for other in (*self.view.hand, *self.pile, *self._under_stock))

    @property
    def _under_stock(self) -> list[Card]:
        return [self.view.bottom] if self.view.bottom and not self.in_last_packet else []


class Capture(NamedTuple):
    ply: int
    pile: list[Card]
    card: Card | None
    """None if it lay face down and was believed."""
    stake: int
    """What a pişti was worth there."""
    claim: Claim | None

    @property
    def points(self) -> int:
        taken = sum(map(card_points, filter(None, (*self.pile, self.card))))
        if self.claim:
            return taken + self.stake * (2 if self.claim.challenged else 1)
        return taken + (self.stake if self.card and self.card[0] == self.pile[-1][0] else 0)


class Chance(NamedTuple):
    ply: int
    seat: int
    rank: str
    """The lone card's."""
    stake: int
    card: Card | None
    """What the seat played, if that is known."""
    claim: Claim | None


def _captures(card: Card, top: Card, claim: Claim | None) -> bool:
    return (not claim.challenged or card[0] == top[0]) if claim else takes(card, top)


def last_packets(view: SeatView) -> int:
    """The ply at which they are dealt."""
    return PLAYS_PER_DEAL - PACKET * view.rules.seats


def dealers_cards(view: SeatView) -> list[Card]:
    """Those that all know to come in the dealer's last hand, and that this seat has not seen there."""
    shown = dict.fromkeys(filter(None, (*view.buried, view.bottom)))
    return [card for card in shown if card not in view.plays and card not in view.hand]


def kind_of(card: Card) -> tuple[str, int]:
    """Cards of one kind differ in nothing that counts."""
    return card[0], card_points(card)


def one_of_each_kind(cards: Iterable[Card]) -> list[Card]:
    return list({kind_of(card): card for card in cards}.values())


def place_of_kind(card: Card, cards: Sequence[Card]) -> int:
    return list(map(kind_of, cards)).index(kind_of(card))


def seat_at(view: SeatView, ply: int) -> int:
    return view.rules.seat_to_play(view.dealer, ply)
