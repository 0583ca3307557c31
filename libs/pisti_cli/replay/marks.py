"""A review's findings, in words."""

from collections.abc import Iterator, Sequence

from pisti_protocol.advice import Advice, JudgedAnswer, Mistake, ReasonKind, Review

REASONS: dict[ReasonKind, str] = {
    "pisti": "makes a pişti, for {points}",
    "capture": "matches the top card and takes {cards}",
    "jack_capture": "takes {cards}",
    "jack_takes_points": "takes a pile with {points} in it",
    "spends_jack": "spends the jack on {cards}, and it is worth more later",
    "keeps_jack": "keeps the jack, which is worth more later than {cards} now",
    "pile_lacks_points": "keeps the jack for a better pile, since this one has no points",
    "keeps_safer": "keeps a safer card for later, with {unseen}",
    "keeps_points": "keeps a card that is worth {points} off the table",
    "safest": "is the hardest card to match, with {unseen}",
    "as_safe": "is as hard to match as any other card, with {unseen}",
    "riskier": "is easier to match than the best card, with {unseen}",
    "leaves_pile": "leaves {cards} that could be taken now",
    "jack_on_empty": "takes nothing on an empty table",
    "rank_gone": "cannot be matched: the other three of its rank are gone",
    "rank_held": "cannot be matched: the rest of its rank is gone or in this hand",
    "pair": "is harder to match because this hand has more of its rank, with {unseen}",
    "next_lacks": "is of a rank that the next seat has passed over, and so probably lacks",
    "risks_pisti": "risks a pişti: it lies alone, with {unseen}",
    "gives_points": "puts {points} on the table",
    "dealer_holds": "is of a rank that the dealer is known to hold",
    "unseen": "takes nothing, with {unseen}",
    "true_claim": "is a true pişti, and a challenge would make it {points}",
    "bluff": "is a lie, with about {count} chances in 100 of a challenge",
}


def marks_of(reviews: Sequence[Review]) -> dict[tuple[int, int], list[str]]:
    """By seat and ply."""
    marks: dict[tuple[int, int], list[str]] = {}
    for review in reviews:
        marks |= {(review.seat, each.ply): list(_play_mark(each)) for each in review.mistakes}
        marks |= {
            (review.seat, each.ply): list(_answer_mark(each)) for each in review.answers if each.mistake
        }
    return marks


def _play_mark(mistake: Mistake) -> Iterator[str]:
    def named(advice: Advice) -> str:
        if not (mistake.played.claim or mistake.better.claim):
            return advice.card
        return f"{advice.card} face {'down' if advice.claim else 'up'}"

    yield f"      Mistake: {named(mistake.better)} was better by {mistake.cost:.2f} points."
    for advice in (mistake.played, mistake.better):
        yield f"        {named(advice)} {_why(advice)}."


def _answer_mark(answer: JudgedAnswer) -> Iterator[str]:
    advice, better = answer.advice, "believing" if answer.challenged else "challenging"
    yield f"      Mistake: {better} was better by {answer.lost:.2f} points."
    if advice.claimer_held:
        yield f"        A lie was {advice.lie_chance:.0%} likely: the dealer was known to hold the rank."
    elif advice.unseen:
        yield f"        A lie was {advice.lie_chance:.0%} likely, with {advice.unseen} of the rank unseen."
    else:
        yield "        The claim was impossible: the seat had seen every card of that rank."
    yield f"        Believing was worth {advice.if_believed:+.2f}, challenging {advice.if_challenged:+.2f}."


def summary(reviews: Sequence[Review]) -> Iterator[str]:
    yield "\nPoints lost, on what each seat could know:"
    for review in reviews:
        mistakes = _counted(len(review.mistakes) + sum(each.mistake for each in review.answers), "mistake")
        yield f"Seat {review.seat}: {review.points_lost:5.2f}, with {mistakes}"


def _why(advice: Advice) -> str:
    count = advice.reason.count
    if advice.reason.kind == "risks_pisti" and not count:
        return "risks a pişti: it lies alone, and the dealer holds the last of its rank"
    return REASONS[advice.reason.kind].format(
        count=count,
        cards=_counted(count, "card"),
        points=_counted(count, "point"),
        unseen=f"{count or 'none'} of its rank unseen",
    )


def _counted(count: int, noun: str) -> str:
    return f"{count or 'no'} {noun}{'' if count == 1 else 's'}"
