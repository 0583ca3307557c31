"""Medium weighs the pile and its own hand, and remembers no card that has left the table."""

from random import Random

from pisti_ai.position import Position
from pisti_rules import JACK, PACKET, SUITS, Card, Move, answer_move, card_move, card_points

POINTS_PER_CARD = 0.2
"""A card's share in the points for most cards."""
HIDES, LIES, DOUBTS = 0.75, 0.1, 0.3
"""How often it lays a true pişti face down, lies for want of one, and challenges."""


def play(position: Position, random: Random) -> Move:
    return answer(position, random) if position.view.asked else lay(position, _card(position, random), random)


def answer(position: Position, random: Random) -> Move:
    others_held = position.in_sight(position.pile[0]) - 1
    return answer_move(challenge=random.random() < DOUBTS + (1 - DOUBTS) * others_held / (len(SUITS) - 1))


def lay(position: Position, card: Card, random: Random) -> Move:
    """Face up, or as a claim."""
    if not position.stake:
        return card
    habit = HIDES if position.matches(card) else 0 if card[0] == JACK else LIES
    return card_move(card, claim=random.random() < habit)


def _card(position: Position, random: Random) -> Card:
    hand = random.sample(position.view.hand, len(position.view.hand))
    if matching := [card for card in hand if position.matches(card)]:
        return max(matching, key=card_points)

    jacks = [card for card in hand if card[0] == JACK]
    others = [card for card in hand if card[0] != JACK]
    if not others:
        return jacks[0]

    stake = sum(map(card_points, position.pile)) + POINTS_PER_CARD * position.pile_size
    in_sight = {card: position.in_sight(card) for card in others}
    # The jack can wait when discarding is safer: against a shorter hand, or with a rank much in sight.
    worth_a_jack = 0.3 + 0.2 * (PACKET - len(hand)) + 0.5 * (max(in_sight.values()) - 1)
    if jacks and position.pile and (len(jacks) > 1 or stake >= worth_a_jack):
        return jacks[0]

    def danger(card: Card) -> float:
        loss = stake + card_points(card) + (3 if position.pile else 10)
        return (len(SUITS) - in_sight[card]) * loss - 3 * (position.held(card) > 1)

    return min(others, key=danger)
