"""One deal, from the shuffled deck to the 48th play."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeAlias

from pisti_rules.cards import DECK, JACK, Card, takes
from pisti_rules.errors import IllegalPlayError, MalformedError
from pisti_rules.moves import (
    ANSWERS,
    CHALLENGE,
    Claim,
    Move,
    answer_move,
    awaits_answer,
    card_move,
    card_moves,
    card_of,
    ply_due,
)
from pisti_rules.options import PLAYS_PER_DEAL, Rules

PACKET = 4
CLOSED_CARDS = 3

Hands: TypeAlias = tuple[tuple[Card, ...], ...]


class Capture(NamedTuple):
    seat: int
    ply: int
    """How many cards had been played before the capturing one."""
    cards: tuple[Card, ...]
    """The open cards taken, the capturing card last. The closed cards are not among them."""
    bonus: int
    """Points for a pişti; 0 for a plain capture."""
    believed: bool = False
    """The capturing card lay face down, and only its own seat has seen it."""


class Catch(NamedTuple):
    """A false claim that was challenged."""

    seat: int
    """The challenger."""
    ply: int
    points: int


@dataclass(slots=True)
class Deal:
    """The whole truth about a deal, hidden cards included. Players get a `SeatView` instead.

    It never changes: `play` gives a new one. Freezing it would double the cost of a move.
    """

    rules: Rules
    dealer: int
    deck: tuple[Card, ...]
    """The order after the jacks were buried."""
    buried: tuple[Card, ...]
    hands: Hands
    pile: tuple[Card, ...]
    """The open cards on the table, top card last. After the last play: what was left over."""
    plays: tuple[Card, ...] = ()
    """Face-down cards too. One that awaits its answer is in neither a hand nor the pile."""
    captures: tuple[Capture, ...] = ()
    claims: tuple[Claim, ...] = ()
    catches: tuple[Catch, ...] = ()
    asked: bool = field(init=False)
    """The seat in turn must answer a claim before it plays."""
    over: bool = field(init=False)
    turn: int = field(init=False)
    """The seat that must move, unless the deal is over."""

    def __post_init__(self) -> None:
        played = len(self.plays)
        self.asked = awaits_answer(self.claims)
        self.over = played == PLAYS_PER_DEAL and not self.asked
        self.turn = self.rules.seat_to_play(self.dealer, played)

    @property
    def closed(self) -> tuple[Card, ...]:
        return self.deck[:CLOSED_CARDS]

    @property
    def open(self) -> Card:
        return self.deck[CLOSED_CARDS]

    @property
    def bottom(self) -> Card | None:
        """The card that lies face up under the stock, where the rules have one."""
        return self.deck[-1] if self.rules.open_bottom else None

    @property
    def ply(self) -> int:
        return ply_due(self.plays, self.claims)

    @property
    def stake(self) -> int:
        """What the claim to answer is worth, or one that could be made now; else 0."""
        return self._pisti_points if self.rules.bluff else 0

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return ANSWERS if self.asked else card_moves(self.hands[self.turn], may_claim=bool(self.stake))

    @property
    def movers(self) -> list[int]:
        """The seat that played each card."""
        return [self.rules.seat_to_play(self.dealer, ply) for ply in range(len(self.plays))]

    @property
    def stock(self) -> int:
        return PLAYS_PER_DEAL - len(self.plays) - sum(map(len, self.hands))

    def moves_left(self, seat: int) -> int:
        return len(self.hands[seat]) + self.stock // self.rules.seats

    def move_of(self, seat: int, ply: int) -> Move | None:
        """The card that the seat played at `ply`, or its answer to a claim there."""
        if ply >= len(self.plays):
            return None
        claim = next((claim for claim in self.claims if claim.ply == ply), None)
        if seat == self.rules.seat_to_play(self.dealer, ply):
            return card_move(self.plays[ply], claim=bool(claim))
        if claim and claim.challenged is not None and seat == self.rules.seat_to_play(self.dealer, ply + 1):
            return answer_move(challenge=claim.challenged)
        return None

    def play(self, move: Move) -> "Deal":
        """The deal after the seat in turn makes `move`; new packets are dealt when the hands run out."""
        if self.asked:
            return self._answer(move)
        rules, seat, ply = self.rules, self.turn, len(self.plays)
        if ply == PLAYS_PER_DEAL:
            raise IllegalPlayError("the deal is over")
        if move in ANSWERS:
            raise IllegalPlayError("there is no claim to answer")
        hand, card = self.hands[seat], card_of(move)
        if card not in hand:
            raise IllegalPlayError(f"seat {seat} does not hold {card}")

        at, plays = hand.index(card), (*self.plays, card)
        hands = (*self.hands[:seat], hand[:at] + hand[at + 1 :], *self.hands[seat + 1 :])
        if card != move:
            if not self.stake:
                raise IllegalPlayError(f"{card} cannot be a claim: no card would score a pişti here")
            return replace(self, hands=hands, plays=plays, claims=(*self.claims, Claim(ply, None)))

        pile, captures = (*self.pile, card), self.captures
        if self.pile and takes(card, self.pile[-1]):
            bonus = self._pisti_points if card[0] == self.pile[-1][0] else 0
            pile, captures = (), (*captures, Capture(seat, ply, pile, bonus))
        hands = self._refilled(hands, ply + 1)
        return Deal(
            rules,
            self.dealer,
            self.deck,
            self.buried,
            hands,
            pile,
            plays,
            captures,
            self.claims,
            self.catches,
        )

    def _answer(self, move: Move) -> "Deal":
        if move not in ANSWERS:
            raise IllegalPlayError(f"seat {self.turn} must first answer the claim")
        ply, challenged, (lone,), card = self.ply, move == CHALLENGE, self.pile, self.plays[-1]
        points = self.stake * (2 if challenged else 1)
        answered = replace(
            self,
            hands=self._refilled(self.hands, ply + 1),
            claims=(*self.claims[:-1], Claim(ply, challenged)),
        )
        if challenged and card[0] != lone[0]:
            return replace(
                answered, pile=(lone, card), catches=(*self.catches, Catch(self.turn, ply, points))
            )
        claimer = self.rules.seat_to_play(self.dealer, ply)
        capture = Capture(claimer, ply, (lone, card), points, believed=not challenged)
        return replace(answered, pile=(), captures=(*self.captures, capture))

    def _refilled(self, hands: Hands, played: int) -> Hands:
        if played % (PACKET * self.rules.seats):
            return hands
        return _packets(self.rules, self.dealer, self.deck, played)

    @property
    def _pisti_points(self) -> int:
        # Until the first capture the closed cards lie under the open one, so it is not alone.
        return self.rules.pisti_points(self.pile[0], self.ply) if len(self.pile) == 1 and self.captures else 0


def start_deal(rules: Rules, dealer: int, deck: Sequence[Card]) -> Deal:
    """Lay out the first pile, bury any jack that tops it, and deal the first packets."""
    if not 0 <= dealer < rules.seats:
        raise MalformedError(f"dealer must be a seat from 0 to {rules.seats - 1}, not {dealer}")
    _check_deck(deck)
    cards, buried = list(deck), list[Card]()
    while cards[CLOSED_CARDS][0] == JACK:
        buried.append(cards[CLOSED_CARDS])
        cards[CLOSED_CARDS], cards[-len(buried)] = cards[-len(buried)], cards[CLOSED_CARDS]
    order = tuple(cards)
    return Deal(
        rules, dealer, order, tuple(buried), _packets(rules, dealer, order, 0), (order[CLOSED_CARDS],)
    )


def _check_deck(deck: Sequence[Card]) -> None:
    if len(deck) != len(DECK):
        raise MalformedError(f"the deck must have {len(DECK)} cards, not {len(deck)}")
    if missing := set(DECK).difference(deck):
        repeated = sorted({card for card in deck if deck.count(card) > 1})
        twice = f" and repeats {', '.join(repeated)}" if repeated else ""
        raise MalformedError(f"the deck lacks {', '.join(sorted(missing))}{twice}")


def _packets(rules: Rules, dealer: int, deck: tuple[Card, ...], played: int) -> Hands:
    first = CLOSED_CARDS + 1 + played
    starts = (first + (seat - dealer - 1) % rules.seats * PACKET for seat in range(rules.seats))
    return tuple(deck[start : start + PACKET] for start in starts)
