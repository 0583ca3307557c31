"""A table's game written down as its decks and moves, and a table made again from those."""

from functools import partial
from random import Random
from typing import Literal

from pisti_protocol.errors import Refusal
from pisti_protocol.from_browser import PlayLadder
from pisti_protocol.http import StoredDeal
from pisti_protocol.internal.to_table import SeatPlayer
from pisti_protocol.offline import OfflineDeal, OfflineGame
from pisti_protocol.options import Options, Setup
from pisti_protocol.players import Player
from pisti_rules import IllegalPlayError, MalformedError, commitment
from pisti_table.domain import actions, dealing, moves, seating
from pisti_table.domain.change import Change
from pisti_table.domain.state import Dealing, Game, Table
from pisti_table.domain.step import take_step
from pisti_table.domain.timing import Timing

NO_ID = "0" * 16
SEAT = 0
Opening = Setup | PlayLadder | Literal["lesson"]


def against_computers(options: Options) -> Setup:
    """Nobody could be invited to such a table, so it is never private."""
    return Setup(
        others=["computer"] * (options.seats - 1), options=options.model_copy(update={"private": False})
    )


def open_table(opening: Opening, player: Player, now: int, timing: Timing, random: Random) -> Change:
    request = SeatPlayer(table=NO_ID, player=player, ticket=random.randbytes(8).hex(), opening=opening)
    change = Change(seating.new_table(request, now), now, timing, random, opened=True)
    take_step(change, partial(actions.seat_player, request=request), None)
    return change


def write_down(game: Game, player: Player, at: int, before: OfflineGame | None) -> OfflineGame:
    """A table forgets the moves of its earlier deals, so those come from what was written `before`."""
    now = game.dealing
    deal = OfflineDeal(
        id=now.id,
        dealer=now.dealer,
        deck=list(now.deck),
        salt=now.salt,
        moves=list(now.moves),
        stood_in=[turn - now.first_turn for turn in game.stint_in(SEAT).stood_in if turn >= now.first_turn],
        hinted=list(now.hinted),
        aided_answers=list(now.aided_answers),
    )
    earlier = [each for each in before.deals if each.id != now.id] if before and before.id == game.id else []
    return OfflineGame(
        id=game.id,
        player=player.id,
        at=at,
        options=game.spec.options,
        step=game.spec.step,
        guided=game.spec.coached,
        deals=[*earlier, deal],
    )


def replay(
    written: OfflineGame, player: Player, now: int, timing: Timing, random: Random
) -> tuple[Table, list[StoredDeal]]:
    """The table after the last move, and its finished deals. Refuses a game that the rules do not allow."""
    table = open_table(_opening_of(written), player, now, timing, random).table
    finished: list[StoredDeal] = []
    assert table.game
    table.game.id = written.id
    for number, deal in enumerate(written.deals):
        change = Change(table, now, timing, random)
        try:
            take_step(change, partial(_play_deal, game=table.game, deal=deal, first=not number), None)
        except (IllegalPlayError, MalformedError) as error:
            raise Refusal("bad_game", f"deal {number + 1}: {error}") from None
        finished += filter(None, [change.ended_deal])
    return table, finished


def _opening_of(written: OfflineGame) -> Opening:
    if written.step:
        return PlayLadder(step=written.step, clock=written.options.clock)
    return "lesson" if written.guided else against_computers(written.options)


def _play_deal(change: Change, game: Game, deal: OfflineDeal, first: bool) -> None:
    if not first:
        if change.table.phase != "between":
            raise MalformedError("the game was over" if game.result else "the deal before it is unfinished")
        dealing.next_deal(change)
        if deal.dealer != game.dealing.dealer:
            raise MalformedError(f"seat {game.dealing.dealer} was to deal, not seat {deal.dealer}")
    first_turn = game.dealing.first_turn
    game.begin(
        Dealing(
            id=deal.id,
            dealer=deal.dealer,
            deck=tuple(deal.deck),
            salt=deal.salt,
            commit=commitment(deal.salt, deal.deck),
            first_turn=first_turn,
            moves=tuple(deal.moves),
            hinted=tuple(sorted(set(deal.hinted))),
            aided_answers=tuple(sorted(set(deal.aided_answers))),
        )
    )
    own = {ply for ply, seat in enumerate(game.deal.movers) if seat == SEAT}
    if not own.issuperset(deal.stood_in):
        raise MalformedError("a stand-in played at a ply that was not the person's")
    game.stint_in(SEAT).stood_in += sorted({first_turn + ply for ply in deal.stood_in})
    change.show()
    if not game.deal.over:
        moves.start_turn(change, 1)
