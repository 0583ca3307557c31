"""What can be seen of a deal: by everyone, by one seat, and of a move as it is made."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pisti_rules.cards import Card
from pisti_rules.deal import CLOSED_CARDS, PACKET, Deal
from pisti_rules.moves import Claim
from pisti_rules.options import Rules


@dataclass
class CaptureView:
    seat: int
    cards: list[Card]
    """The open cards taken, the capturing card last."""
    closed: int
    """How many closed cards went with them."""
    bonus: int
    """Points for a pişti; 0 for a plain capture."""
    believed: bool
    """The capturing card lay face down and stays hidden, so `cards` has only the card that it took."""


@dataclass
class SideView:
    cards: int
    pistis: list[Card]
    """The card that scored each pişti; for a believed claim, the card that it took."""
    bonus: int
    """Its points so far for piştis and caught bluffs."""


@dataclass
class PublicView:
    """All that a spectator may know."""

    dealer: int
    turn: int | None
    """The seat that must play, or first answer a claim."""
    hands: list[int]
    """How many cards each seat holds."""
    stock: int
    open: Card
    buried: list[Card]
    bottom: Card | None
    """With `open_bottom`: the card that lies face up under the stock until the last packets."""
    plays: list[Card | None]
    """Every card played so far; null for a face-down one, until it is challenged or the deal ends."""
    claims: list[Claim]
    """If the last has no answer yet, its card lies face down on the pile."""
    stake: int
    """What the claim to answer is worth, or one that the seat in turn could make now; else 0."""
    pile: list[Card]
    closed: int
    """How many closed cards lie under the pile."""
    sides: list[SideView]
    """A seat's side is its number modulo the number of sides."""
    last_capture: CaptureView | None


@dataclass(kw_only=True)
class Dealt:
    type: Literal["dealt"] = "dealt"
    first: bool
    """True when a deal starts; false for its later packets."""


@dataclass(kw_only=True)
class Played:
    type: Literal["played"] = "played"
    seat: int
    card: Card
    capture: CaptureView | None


@dataclass(kw_only=True)
class Claimed:
    """A card was laid face down on the lone card."""

    type: Literal["claimed"] = "claimed"
    seat: int
    stake: int


@dataclass(kw_only=True)
class Answered:
    type: Literal["answered"] = "answered"
    seat: int
    claimer: int
    shown: Card | None
    """The face-down card if it was challenged; null if it was believed."""
    points: int
    """For the claimer if there is a `capture`, and else for the seat that caught the bluff."""
    capture: CaptureView | None


@dataclass(kw_only=True)
class Swept:
    """The cards left after the last play went to the side of the seat that captured last."""

    type: Literal["swept"] = "swept"
    seat: int
    cards: list[Card]


def closed_cards_seen(deal: Deal, seat: int) -> tuple[Card, ...]:
    """The closed cards for the seat that captured them, and nothing for any other, its partner included."""
    return deal.closed if deal.captures and deal.captures[0].seat == seat else ()


def face_down_plies(rules: Rules, dealer: int, claims: Sequence[Claim], seat: int) -> list[int]:
    """Of the cards that the seat has laid face down, and that nobody has challenged."""
    return [c.ply for c in claims if not c.challenged and rules.seat_to_play(dealer, c.ply) == seat]


def face_down_cards(deal: Deal, seat: int) -> list[Card]:
    if not deal.claims:
        return []
    return [deal.plays[ply] for ply in face_down_plies(deal.rules, deal.dealer, deal.claims, seat)]


def own_cards(deal: Deal, seat: int) -> tuple[list[Card], list[Card], list[Card]]:
    """What a seat sees and a spectator does not: its hand, and its closed and face-down cards."""
    face_down = face_down_cards(deal, seat) if deal.claims else []
    return [*deal.hands[seat]], [*closed_cards_seen(deal, seat)], face_down


def plays_seen(deal: Deal, seat: int | None) -> list[Card | None]:
    """As a seat or a spectator has seen them. The end of the deal shows all."""
    plays: list[Card | None] = list(deal.plays)
    for claim in deal.claims:
        if not (claim.challenged or deal.over or deal.rules.seat_to_play(deal.dealer, claim.ply) == seat):
            plays[claim.ply] = None
    return plays


def public_view(deal: Deal) -> PublicView:
    over, count = deal.over, deal.rules.sides
    sides, closed = [SideView(0, [], 0) for _ in range(count)], CLOSED_CARDS
    for seat, _, cards, bonus, believed in deal.captures:
        side = sides[seat % count]
        side.cards += len(cards) + closed
        closed = 0
        if bonus:
            side.pistis.append(cards[0 if believed else -1])
            side.bonus += bonus
    if over:
        side.cards += len(deal.pile)
    for catch in deal.catches:
        sides[catch.seat % count].bonus += catch.points
    return PublicView(
        dealer=deal.dealer,
        turn=None if over else deal.turn,
        hands=list(map(len, deal.hands)),
        stock=deal.stock,
        open=deal.open,
        buried=list(deal.buried),
        bottom=deal.bottom,
        plays=plays_seen(deal, None),
        claims=list(deal.claims),
        stake=deal.stake,
        pile=[] if over else list(deal.pile),
        closed=closed,
        sides=sides,
        last_capture=_last_capture(deal),
    )


def last_move_seen(deal: Deal) -> list[Dealt | Played | Claimed | Answered | Swept]:
    """What everyone saw happen at the latest move, or at the start if there has been none."""
    if not deal.plays:
        return [Dealt(first=True)]
    ply = len(deal.plays) - 1
    seat = deal.rules.seat_to_play(deal.dealer, ply)
    if deal.asked:
        return [Claimed(seat=seat, stake=deal.stake)]
    capture = None if deal.pile else _last_capture(deal)
    move: Played | Answered = Played(seat=seat, card=deal.plays[-1], capture=capture)
    if deal.claims and deal.claims[-1].ply == ply:
        shown = deal.plays[-1] if deal.claims[-1].challenged else None
        points = capture.bonus if capture else deal.catches[-1].points
        move = Answered(seat=deal.turn, claimer=seat, shown=shown, points=points, capture=capture)
    if deal.over and deal.pile:
        return [move, Swept(seat=deal.captures[-1].seat, cards=list(deal.pile))]
    return [move, Dealt(first=False)] if len(deal.hands[seat]) == PACKET else [move]


def _last_capture(deal: Deal) -> CaptureView | None:
    if not deal.captures:
        return None
    seat, _, cards, bonus, believed = deal.captures[-1]
    closed = CLOSED_CARDS if len(deal.captures) == 1 else 0
    return CaptureView(seat, list(cards[:1] if believed else cards), closed, bonus, believed)
