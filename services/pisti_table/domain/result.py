"""Who held each seat for which turns, and the one result that follows from that."""

from typing import Literal

from pisti_protocol.http import RecordedSeat, StoredDeal
from pisti_protocol.occasions import EventDeck
from pisti_protocol.players import Player
from pisti_protocol.results import Ending, GameResult, Stint
from pisti_rules import pisti_plies, score
from pisti_table.domain.change import Change
from pisti_table.domain.outcomes import decide
from pisti_table.domain.state import Game, tally_key

_TALLIES_KEPT = 32


def hand_seat_on(game: Game, seat: int, newcomer: Player) -> None:
    replaced = game.stint_in(seat)
    replaced.left, replaced.end = replaced.computer is None, game.turns
    game.stints.append(Stint(seat=seat, player=newcomer, first=game.turns, end=game.turns))


def count_turns(game: Game) -> None:
    """Add the present deal to the stints, once it will have no more moves."""
    first, movers, pistis = game.dealing.first_turn, game.deal.movers, pisti_plies(game.deal)
    for stint in _present_stints(game):
        stint.end = game.turns
    for stint in game.stints:
        own = [n for n in range(max(0, stint.first - first), stint.end - first) if movers[n] == stint.seat]
        stint.turns += len(own)
        stint.pistis += sum(number in own and first + number not in stint.stood_in for number in pistis)


def of_deal(change: Change, game: Game) -> StoredDeal:
    first, stints = game.dealing.first_turn, _present_stints(game)
    event = game.spec.event
    stood_in = [turn - first for stint in stints for turn in stint.stood_in if turn >= first]
    before_they_came = [n for n, seat in enumerate(game.deal.movers) if first + n < stints[seat].first]
    return StoredDeal(
        id=game.dealing.id,
        at=change.date,
        options=game.spec.options,
        seats=[
            RecordedSeat(
                kind="human" if s.player else "computer", player=s.player, computer=s.computer, step=s.step
            )
            for s in stints
        ],
        sides=list(score(game.deal)),
        record=game.record,
        stood_in=sorted(stood_in + before_they_came),
        hinted=list(game.dealing.hinted),
        aided_answers=list(game.dealing.aided_answers),
        daily=game.spec.daily,
        event=event
        and EventDeck(event=event.event, number=(event.round - 1) * event.deals + len(game.sheet)),
    )


def cut_short(change: Change, ending: Literal["abandoned", "void"]) -> None:
    """End the table's game, if one is running."""
    game = change.table.game
    if game and not game.result:
        if not game.deal.over:
            count_turns(game)
        end_game(change, game, ending)
        change.show()


def end_game(change: Change, game: Game, ending: Ending) -> None:
    table = change.table
    for stint, chair in zip(_present_stints(game), table.chairs, strict=True):
        stint.left = bool(chair.occupant and chair.occupant.left)
    stints, winner = decide(game, ending)
    change.ended_game = game.result = GameResult(
        id=game.id,
        at=change.date,
        ending=ending,
        options=game.spec.options,
        sheet=game.sheet,
        totals=list(game.match.totals),
        winner=winner,
        rated=game.spec.rated and ending != "void",
        stints=stints,
        daily=game.spec.daily,
        event=game.spec.event.event if game.spec.event else None,
    )
    for key in (tally_key(stint) for stint in stints if stint.outcome == "won"):
        table.tally[key] = table.tally.pop(key, 0) + 1
    seated = {tally_key(chair) for chair in table.chairs}
    for key in [key for key in table.tally if key not in seated][:-_TALLIES_KEPT]:
        del table.tally[key]


def is_kept(game: Game) -> bool:
    """Of games that count, only one with no other person and no move of its one person's is dropped."""
    people = [stint for stint in game.stints if stint.player and not stint.player.engine]
    alone = len(set(map(tally_key, people))) <= 1
    return game.spec.counts and not (alone and all(len(s.stood_in) == s.turns for s in people))


def _present_stints(game: Game) -> list[Stint]:
    return [game.stint_in(seat) for seat in range(game.spec.options.seats)]
