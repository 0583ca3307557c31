"""Which of the help's pieces of advice would have saved the points that a play lost."""

from collections.abc import Sequence

from pisti_ai.position import Position
from pisti_protocol.advice import Advice, Habit
from pisti_rules import JACK, Card, card_points


def lesson_of(position: Position, played: Advice, cards: Sequence[Advice]) -> Habit | None:
    """Of `cards`, best first, any will do that saves half the loss: the best may be beyond all advice."""
    halfway = (cards[0].points + played.points) / 2
    habits = (habit_for(position, played.card, best=each.card) for each in cards if each.points > halfway)
    return next(filter(None, habits), None)


def habit_for(position: Position, card: Card, *, best: Card) -> Habit | None:
    """The piece of advice that prefers `best` to `card`, if one does."""
    if position.matches(card):
        scores_more = position.matches(best) and card_points(best) > card_points(card)
        return "guard_point_cards" if scores_more else None
    if position.matches(best):
        return "capture_when_you_can"
    if best[0] == JACK:
        return "capture_when_you_can" if position.pile and card[0] != JACK else None
    if card[0] == JACK:
        if not position.pile:
            return "capture_when_you_can"
        return None if position.worth_a_jack else "keep_the_jack"
    return _among_discards(position, card, best)


def _among_discards(position: Position, card: Card, best: Card) -> Habit | None:
    unseen, held, passed = position.others_may_hold, position.held, position.next_passed
    # First, because a rank that was passed over has always been seen too.
    if unseen(best) and unseen(card) and best[0] in passed and card[0] not in passed:
        return "notice_passes"
    if unseen(best) < unseen(card):
        seen_more = unseen(best) + held(best) < unseen(card) + held(card)
        return "play_seen_ranks" if seen_more else "play_from_pairs"
    if card_points(card) > card_points(best):
        return "guard_point_cards"
    return "play_from_pairs" if held(best) > held(card) else None
