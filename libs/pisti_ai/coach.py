"""Hard's opinion put for people: a hint before a move, a verdict after it. It is about this deal's points."""

import zlib
from typing import NamedTuple

from pisti_ai import hard, thorough
from pisti_ai.bluff.answering import Doubt, weigh_answers
from pisti_ai.bluff.odds import known_to_match, possible_cards
from pisti_ai.lessons import lesson_of
from pisti_ai.position import Position, kind_of
from pisti_ai.reasons import reason_for
from pisti_ai.validation import checked_position
from pisti_protocol.advice import (
    USUAL_JUDGE,
    Advice,
    AnswerAdvice,
    JudgedAnswer,
    JudgedPlay,
    Judgement,
    JudgeName,
    Mistake,
    Reason,
)
from pisti_rules import (
    ANSWERS,
    CHALLENGE,
    DealRecord,
    IllegalPlayError,
    Move,
    SeatView,
    card_moves,
    card_of,
    is_claim,
    positions,
    seat_view,
)

SMALLEST_MISTAKE = 0.5
"""In points. Below this, Hard's guesses about the other players matter as much as the card."""
STANDARD_ERRORS = 2
SOUND_DARING, SOUND_CAUTION = 0.02, 0.15
"""Bluff needs a mix. To lie or challenge, or to pass or believe, is free where Hard does so this often."""


class Verdict(NamedTuple):
    play: JudgedPlay
    mistake: Mistake | None
    """None if the cost is within Hard's noise."""


def seed_of(view: SeatView) -> int:
    """With it, a position gets the same answer in a hint, in a review and on the command line."""
    return zlib.crc32(repr(view).encode()) >> 1


def advise(view: SeatView, *, seed: int, search: bool = True) -> list[Advice]:
    """Every card of the hand, best first, with the figures that a review from the same seed gives.

    Without `search` they are the network's alone.
    """
    position = checked_position(view)
    if position.stake:
        return _claim_advice(position, hard.weigh_options(position, seed, search=search))
    return _advice(position, hard.weigh(position, seed, search=search))


def advise_answer(view: SeatView) -> AnswerAdvice:
    position = checked_position(view)
    return _answer_advice(position, weigh_answers(position))


def judge(view: SeatView, played: Move, *, seed: int, by: JudgeName = USUAL_JUDGE) -> Verdict:
    """What a card cost, on what the seat could know. Only the network judges where a claim can be made."""
    position = checked_position(view)
    if view.asked or played not in card_moves(view.hand, may_claim=bool(position.stake)):
        raise IllegalPlayError(f"seat {view.seat} does not hold {played}")
    if position.stake:
        return _judge_with_claims(position, played, hard.weigh_options(position, seed))
    estimates = (thorough if by == "search" else hard).weigh(position, seed)
    cards = _advice(position, estimates)
    verdict = _verdict(position, cards, estimates[0], next(each for each in estimates if each.move == played))
    equals = [card for card in view.hand if kind_of(card) == kind_of(cards[0].card)]
    wrong = {each.move for each in estimates if _is_mistake(estimates[0], each)}
    # A puzzle shows no claims, so it would hide what the answer rests on.
    if wrong and wrong == set(view.hand) - set(equals) and not view.rules.bluff:
        verdict.play.solutions = equals
    return verdict


def judge_answer(view: SeatView, answer: Move) -> JudgedAnswer:
    position = checked_position(view)
    doubt, challenged = weigh_answers(position), answer == CHALLENGE
    sound = _in_the_mix(doubt.challenge_chance, dared=challenged)
    own = doubt.if_challenged if challenged else doubt.if_believed
    lost = 0 if sound else round(max(doubt.if_believed, doubt.if_challenged) - own, 2)
    advice = _answer_advice(position, doubt)
    return JudgedAnswer(
        ply=view.ply, challenged=challenged, advice=advice, lost=lost, mistake=lost >= SMALLEST_MISTAKE
    )


def judge_seat(record: DealRecord, seat: int, by: JudgeName = USUAL_JUDGE) -> Judgement:
    judgement = Judgement(seat=seat, plays=[], mistakes=[])
    for deal, move in positions(record):
        if deal.turn != seat:
            continue
        view = seat_view(deal, seat)
        if move in ANSWERS:
            judgement.answers.append(judge_answer(view, move))
        else:
            play, mistake = judge(view, move, seed=seed_of(view), by=by)
            judgement.plays.append(play)
            judgement.mistakes += filter(None, [mistake])
    return judgement


def _judge_with_claims(position: Position, played: Move, options: hard.Options) -> Verdict:
    own = {each.move: each for each in (*options.face_up, *options.face_down)}
    cards = _claim_advice(position, options, played)
    verdict = _verdict(position, cards, _best_against(played, options), own[played])
    verdict.play.losses = {
        move: _loss(_best_against(move, options), own[move])
        for move in card_moves(position.view.hand, may_claim=True)
    }
    return verdict


def _best_against(move: Move, options: hard.Options) -> hard.Estimate:
    """Where it is sound to lay a card that way up, only the choice of card is judged."""
    own, other = options.face_up[0], options.face_down[0]
    if is_claim(move):
        own, other = other, own
    sound = _in_the_mix(options.claim_chance, dared=is_claim(move))
    return own if sound or own.points >= other.points else other


def _in_the_mix(daring: float, *, dared: bool) -> bool:
    return daring >= SOUND_DARING if dared else 1 - daring >= SOUND_CAUTION


def _verdict(position: Position, cards: list[Advice], best: hard.Estimate, played: hard.Estimate) -> Verdict:
    by_move, ply = {each.move: each for each in cards}, position.view.ply
    own, better, lost = by_move[played.move], by_move[best.move], _loss(best, played)
    face_up = [each for each in cards if not each.claim]
    habit = lesson_of(position, own, face_up) if lost and not (own.claim or better.claim) else None
    play = JudgedPlay(
        ply=ply, card=own.card, claim=own.claim, cards=cards, lost=lost, habit=habit, solutions=[]
    )
    marked = lost and _is_mistake(best, played)
    return Verdict(play, Mistake(ply=ply, played=own, better=better, cost=lost) if marked else None)


def _loss(best: hard.Estimate, own: hard.Estimate) -> float:
    """Rounded as the two are shown."""
    gap = round(best.points, 2) - round(own.points, 2)
    return 0 if _alike(best.move, own.move) else max(0, round(gap, 2))


def _alike(move: Move, other: Move) -> bool:
    return kind_of(card_of(move)) == kind_of(card_of(other)) and is_claim(move) == is_claim(other)


def _is_mistake(best: hard.Estimate, own: hard.Estimate) -> bool:
    clear = best.points - own.points >= SMALLEST_MISTAKE + STANDARD_ERRORS * own.error
    return clear and not _alike(best.move, own.move)


def _advice(position: Position, estimates: list[hard.Estimate]) -> list[Advice]:
    best = estimates[0].move
    return [
        Advice(card=card, points=round(points, 2), reason=reason_for(position, card, best=best))
        for card, points, _ in estimates
    ]


def _claim_advice(position: Position, options: hard.Options, played: Move | None = None) -> list[Advice]:
    """A lie that Hard would mostly not tell is shown no higher than the best open card.

    Worse lies are lowered by as much, so that they stay worse.
    """
    cards = _advice(position, options.face_up)
    excess = 0 if options.claim_chance > 0.5 else max(0, options.face_down[0].points - cards[0].points)
    for move, points, _ in options.face_down:
        if move in (options.face_down[0].move, played):
            reason = (
                Reason(kind="true_claim", count=2 * position.stake)
                if position.matches(card_of(move))
                else Reason(kind="bluff", count=round(100 * options.lie_challenged))
            )
            shown = round(points - excess, 2)
            cards.append(Advice(card=card_of(move), claim=True, points=shown, reason=reason))
    return sorted(cards, key=lambda each: -each.points)


def _answer_advice(position: Position, doubt: Doubt) -> AnswerAdvice:
    return AnswerAdvice(
        challenge=doubt.if_challenged > doubt.if_believed,
        if_believed=round(doubt.if_believed, 2),
        if_challenged=round(doubt.if_challenged, 2),
        lie_chance=round(doubt.lie_chance, 2),
        unseen=possible_cards(position.view, position.chances[-1]),
        claimer_held=known_to_match(position.view, position.chances[-1]),
    )
