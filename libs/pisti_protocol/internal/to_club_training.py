"""What the club is asked about skill: a deal's review, progress, puzzles, the daily deal and ratings."""

from pisti_protocol.advice import Review
from pisti_protocol.base import Card, Id, Message
from pisti_protocol.daily import Daily
from pisti_protocol.from_browser import Seat
from pisti_protocol.internal.calls import AboutPlayer, Asked, Call, Nothing
from pisti_protocol.internal.to_club import AboutDeal
from pisti_protocol.internal.to_table import GivenGame
from pisti_protocol.occasions import DailyDeck, Day
from pisti_protocol.players import Player
from pisti_protocol.ratings import Leaderboard, RatingChanges
from pisti_protocol.training import USUAL_PUZZLES, Progress, PuzzleId, Puzzles, PuzzleVerdict, Steps


class ReviewDeal(Asked, AboutDeal):
    seat: Seat


class JudgeOwn(Asked):
    """Judge some of this player's waiting seats, without waiting for that to be done."""

    player: Id
    deals: list[Id] | None = None
    """Those whose figures are on the player's screen; None for the deals of their trend."""
    most: int


class Begun(Message):
    seats: int


class AskPuzzles(AboutPlayer):
    count: int = USUAL_PUZZLES


class AnswerPuzzle(Message):
    player: Player
    puzzle: PuzzleId
    card: Card


class AskDaily(Message):
    reader: Id | None
    day: Day | None = None


class NextDeck(Message):
    player: Id
    over: list[Id]
    """Tables whose games have ended, though their letters may still be on the way."""


class DailyTable(Message):
    table: Id
    """The same whenever they ask for this deck. A closed table stays closed, so it is played once."""
    game: GivenGame


class DeckBegun(Message):
    player: Player
    table: Id
    deck: DailyDeck


class AboutGame(Message):
    game: Id


class AskLeaderboard(Message):
    reader: Id | None


STEPS = Call("pisti.club.steps", AboutDeal, Steps)
REVIEW = Call("pisti.club.review", ReviewDeal, Review, unique=True)
PROGRESS = Call("pisti.club.progress", AboutPlayer, Progress)
JUDGE_OWN = Call("pisti.club.judge_own", JudgeOwn, Begun)
PUZZLES = Call("pisti.club.puzzles", AskPuzzles, Puzzles)
ANSWER_PUZZLE = Call("pisti.club.answer_puzzle", AnswerPuzzle, PuzzleVerdict, unique=True)
DAILY = Call("pisti.club.daily", AskDaily, Daily)
NEXT_DECK = Call("pisti.club.next_deck", NextDeck, DailyTable, unique=True)
DECK_BEGUN = Call("pisti.club.deck_begun", DeckBegun, Nothing, unique=True)
RATING_CHANGES = Call("pisti.club.rating_changes", AboutGame, RatingChanges)
LEADERBOARD = Call("pisti.club.leaderboard", AskLeaderboard, Leaderboard)
