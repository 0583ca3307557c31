"""A player who follows the first few pieces of advice for people, so that each can be measured."""

from collections.abc import Collection
from random import Random
from typing import get_args

from pisti_ai.position import Position
from pisti_protocol.advice import Habit
from pisti_rules import JACK, SUITS, Card, card_points

ADVICE = get_args(Habit)


def play(position: Position, random: Random, follows: Collection[str]) -> Card:
    hand = random.sample(position.view.hand, len(position.view.hand))
    if "capture_when_you_can" not in follows:
        return hand[0]
    if matching := [card for card in hand if position.matches(card)]:
        return max(matching, key=card_points) if "guard_point_cards" in follows else matching[0]
    jacks = [card for card in hand if card[0] == JACK]
    others = [card for card in hand if card[0] != JACK]
    spends = "keep_the_jack" not in follows or position.worth_a_jack
    if not others or (jacks and position.pile and spends):
        return jacks[0]
    return min(others, key=lambda card: _danger(position, card, follows))


def _danger(position: Position, card: Card, follows: Collection[str]) -> float:
    paired = "play_from_pairs" in follows and position.held(card) > 1
    unseen: float = (
        position.others_may_hold(card) if "play_seen_ranks" in follows else len(SUITS) - 1 - paired
    )
    if "notice_passes" in follows and card[0] in position.next_passed:
        unseen /= 10
    points = card_points(card) if "guard_point_cards" in follows else 0
    return unseen * (1 + points / (3 if position.pile else 10)) - 1.5 * paired
