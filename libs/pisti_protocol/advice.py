"""What the computer says about a position: hints and reviews."""

from collections.abc import Container
from typing import Literal, Self

from pisti_protocol.base import Card, Message
from pisti_rules import Move, card_move

Level = Literal["easy", "medium", "hard"]
JudgeName = Literal["network", "search"]
"""Hard's own judge, and the slow one that only searches. Their figures differ by a few tenths a deal."""
USUAL_JUDGE: JudgeName = "network"

ReasonKind = Literal[
    "pisti",  # captures a lone card for `count` bonus points
    "capture",  # matches the top card and takes `count` cards
    "jack_capture",  # the jack takes `count` cards
    "jack_takes_points",  # the jack takes a pile whose open cards are worth `count` points
    "spends_jack",  # the jack would go for `count` cards, and is worth more later
    "keeps_jack",  # it leaves `count` cards that a jack could take, to save that jack
    "pile_lacks_points",  # it saves a jack from a pile without points; others may hold `count` of its rank
    "keeps_safer",  # `count` of its rank are unseen, and the hand keeps a card that is harder to match
    "keeps_points",  # the hand keeps a card that is no safer, and is worth `count` points
    "safest",  # `count` of its rank are unseen; no other discard has fewer, and some have more
    "as_safe",  # `count` of its rank are unseen; no other discard is harder to match, and one is as hard
    "riskier",  # `count` of its rank are unseen, so it is easier to match than the best card
    "leaves_pile",  # it leaves `count` cards that the best card takes
    "jack_on_empty",  # the jack would lie on an empty table and take nothing
    "rank_gone",  # the other three cards of this rank are gone
    "rank_held",  # every other card of this rank is gone or in this hand
    "pair",  # this hand holds more of the rank, and `count` are unseen
    "next_lacks",  # the next seat passed over this rank, with the hand it still holds
    "risks_pisti",  # it would lie alone, and `count` of its rank are unseen; at 0 the dealer holds one
    "gives_points",  # it puts its own `count` points on the table
    "dealer_holds",  # the dealer has one of its rank from under the stock, and `count` more are unseen
    "unseen",  # `count` of its rank are unseen
    "true_claim",  # face down it is a true pişti, and a challenge would double it to `count` points
    "bluff",  # face down it is a lie, and the next seat is thought to challenge `count` times in a hundred
]

Habit = Literal[
    "capture_when_you_can",
    "play_from_pairs",
    "guard_point_cards",
    "play_seen_ranks",
    "keep_the_jack",
    "notice_passes",
]
"""The help's pieces of advice, in the order of learning."""


class Reason(Message):
    """A fact about one card in a position, for the page to put into words."""

    kind: ReasonKind
    count: int = 0


class Advice(Message):
    card: Card
    points: float
    """Expected points for the whole deal if this card is played: own side minus the others."""
    reason: Reason
    claim: bool = False
    """The card is laid face down."""

    @property
    def move(self) -> Move:
        return card_move(self.card, claim=self.claim)


class AnswerAdvice(Message):
    challenge: bool
    """The answer to give."""
    if_believed: float
    """The points that this claim is expected to add to the side's margin."""
    if_challenged: float
    lie_chance: float
    """From 0 to 1."""
    unseen: int
    """How many cards could make the claim true, for all that the seat knows. With none, it is impossible."""
    claimer_held: bool = False
    """One of those was not unseen at all: it lay under the stock, and came to the claimer as the dealer."""


class Mistake(Message):
    ply: int
    """How many cards had been played before this one."""
    played: Advice
    better: Advice
    cost: float


class JudgedPlay(Message):
    ply: int
    card: Card
    claim: bool = False
    cards: list[Advice]
    """Every card that the seat held, best first. Where it could claim, also the best card to lay face
    down, and the one that it did."""
    lost: float
    """The best card's points minus the played card's. A lie or a pass is free where Hard mixes the two."""
    losses: dict[Move, float] = {}
    """Where it could claim: what each move would have lost. A face-down card has a `?` after it."""
    habit: Habit | None
    """The advice that would have saved those points, if any would."""
    solutions: list[Card]
    """The best card and its equals, if each other card would be a mistake and there is another. Else none."""


class JudgedAnswer(Message):
    ply: int
    """Of the claim."""
    challenged: bool
    advice: AnswerAdvice
    lost: float
    """Nothing where Hard gives either answer often."""
    mistake: bool


class Judgement(Message):
    """Hard's opinion of one seat's plays, each judged on what the seat could know."""

    seat: int
    plays: list[JudgedPlay]
    mistakes: list[Mistake]
    """The plays that lost more than Hard's own noise could explain."""
    answers: list[JudgedAnswer] = []
    """To other seats' claims."""

    @property
    def lost(self) -> float:
        """Over all the plays and answers, whoever made them."""
        return sum(play.lost for play in self.plays) + sum(answer.lost for answer in self.answers)


class Review(Judgement):
    """A judgement, and what it comes to. `mistakes` has none of the plays that do not count."""

    uncounted: list[int]
    """The seat's plies that a stand-in played, or that followed a hint; likewise those of its answers."""
    choices: int
    """How many of the counted moves were a choice: the answers, and the plays with more than one option."""
    points_lost: float
    """Over the counted plays and answers."""
    margin: float
    """The side's points in the deal, minus the mean of the other sides'."""
    luck: float
    """The part of the margin that nobody's errors explain. Moves that do not count are errors here too."""

    @classmethod
    def of(
        cls, judgement: Judgement, margin: float, uncounted: Container[int] = (), gifts: float = 0
    ) -> Self:
        """`gifts` is what the other seats' errors added to the margin."""
        counted = [play for play in judgement.plays if play.ply not in uncounted]
        answers = [answer for answer in judgement.answers if answer.ply not in uncounted]
        plies = [play.ply for play in judgement.plays] + [answer.ply for answer in judgement.answers]
        return cls(
            seat=judgement.seat,
            plays=judgement.plays,
            mistakes=[mistake for mistake in judgement.mistakes if mistake.ply not in uncounted],
            answers=judgement.answers,
            uncounted=sorted(ply for ply in plies if ply in uncounted),
            choices=sum(len(play.cards) > 1 for play in counted) + len(answers),
            points_lost=round(sum(play.lost for play in counted) + sum(each.lost for each in answers), 2),
            margin=round(margin, 2),
            luck=round(margin + judgement.lost - gifts, 2),
        )
