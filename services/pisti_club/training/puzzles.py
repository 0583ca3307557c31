"""Each player's queue of puzzles: their own mistakes, then the stock."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from importlib.resources import files
from itertools import islice

from sqlalchemy import Connection, func, select

from pisti_club.archive import deals, reviews
from pisti_club.clock import now
from pisti_club.db.engine import insert, insert_new
from pisti_club.players import register
from pisti_club.training.tables import puzzles
from pisti_protocol.advice import JudgedPlay, Review
from pisti_protocol.errors import Refusal
from pisti_protocol.http import StoredDeal
from pisti_protocol.internal.to_club_training import AnswerPuzzle
from pisti_protocol.training import USUAL_PUZZLES, Puzzle, Puzzles, PuzzleVerdict, StockPuzzle
from pisti_rules import DealRecord, own_cards, public_view, replay


@cache
def stock() -> dict[str, StockPuzzle]:
    lines = (files("pisti_club.training") / "stock.jsonl").read_bytes().splitlines()
    return {puzzle.id: puzzle for puzzle in map(StockPuzzle.model_validate_json, lines)}


def add_mistakes(connection: Connection, player: str, deal: StoredDeal, review: Review) -> None:
    marked = {mistake.ply for mistake in review.mistakes}
    rows = [
        {"player": player, "id": f"{deal.id}-{play.ply}", "deal": deal.id, "at": deal.at, "state": "new"}
        for play in review.plays
        # Where no advice explains the answer, its reason would teach nothing.
        if play.solutions and play.habit and play.ply in marked
    ]
    if rows:
        connection.execute(insert_new(connection, puzzles), rows)


def next_for(connection: Connection, player: str, count: int = USUAL_PUZZLES) -> Puzzles:
    theirs, state, own = puzzles.c.player == player, puzzles.c.state, puzzles.c.deal.is_not(None)

    def queue() -> Iterator[str]:
        ids = select(puzzles.c.id).where(theirs)
        new = ids.where(state == "new").order_by(puzzles.c.at.desc(), puzzles.c.id)
        yield from connection.scalars(new.limit(count)).all()
        tried = set(connection.scalars(ids.where(~own)))
        yield from (puzzle for puzzle in stock() if puzzle not in tried)
        failed = ids.where(state == "failed", own | puzzles.c.id.in_(stock())).order_by(puzzles.c.at)
        yield from connection.scalars(failed.limit(count)).all()

    counts = select(func.count().filter(state == "solved"), func.count().filter(own, state != "solved"))
    solved, unsolved = connection.execute(counts.where(theirs)).one()
    found = _find(connection, player, list(islice(queue(), count)))
    return Puzzles(puzzles=found, solved=solved, own=unsolved)


def answer(connection: Connection, ask: AnswerPuzzle) -> PuzzleVerdict:
    register.require_enrolled(connection, ask.player)
    if not (puzzle := next(iter(_find(connection, ask.player.id, [ask.puzzle])), None)):
        raise Refusal("no_puzzle", "you have no puzzle of that id")
    if ask.card not in puzzle.hand:
        raise Refusal("not_your_card", "that card is not in the puzzle's hand")
    right = ask.card in puzzle.play.solutions
    outcome = {"state": "solved" if right else "failed", "at": now()}
    upsert = insert(connection, puzzles).values(
        player=ask.player.id, id=puzzle.id, deal=puzzle.deal, **outcome
    )
    connection.execute(
        upsert.on_conflict_do_update(
            index_elements=["player", "id"], set_=outcome, where=puzzles.c.state != "solved"
        )
    )
    return PuzzleVerdict(right=right)


def _find(connection: Connection, player: str, ids: Sequence[str]) -> list[Puzzle]:
    """Those that the player has, in order."""
    own = select(puzzles.c.id, puzzles.c.deal).where(puzzles.c.player == player, puzzles.c.id.in_(ids))
    deal_ids = {puzzle: deal for puzzle, deal in connection.execute(own) if deal}
    played = {deal.id: deal for deal in deals.find(connection, deal_ids.values())}
    found = []
    for puzzle in ids:
        if stocked := stock().get(puzzle):
            found.append(_puzzle(puzzle, None, stocked.record, stocked.play))
        elif deal := played.get(deal_ids.get(puzzle, "")):
            record, ply = deal.record, int(puzzle.partition("-")[2])
            judgement = reviews.find(connection, deal.id, record.rules.seat_to_play(record.dealer, ply))
            plays = judgement.plays if judgement else ()
            found += (_puzzle(puzzle, deal.id, record, play) for play in plays if play.ply == ply)
    return found


def _puzzle(puzzle: str, deal: str | None, record: DealRecord, play: JudgedPlay) -> Puzzle:
    position = replay(replace(record, plays=record.plays[: play.ply]))
    hand, closed, _ = own_cards(position, position.turn)
    seen = public_view(position)
    return Puzzle(id=puzzle, deal=deal, rules=record.rules, table=seen, hand=hand, closed=closed, play=play)
