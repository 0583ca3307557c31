"""Turns, taken by people or by computers. The rules say whose turn it is and what a move shows."""

from typing import Literal

from pisti_protocol import pauses
from pisti_protocol.advice import Level
from pisti_protocol.errors import Refusal
from pisti_protocol.views import Reclaimed, TakenOver
from pisti_rules import ANSWERS, CHALLENGE, Move, Reputation, SeatView, card_of, last_move_seen, seat_view
from pisti_table.domain.change import Change, ms
from pisti_table.domain.pausing import end_pause
from pisti_table.domain.state import Game, Occupant, Table

_COMPUTER_PATIENCE_MS = 1500
# An unattended turn waits behind all others, and asking again and again would only add to the load.
_UNATTENDED_PATIENCE_MS = (4000, 8000, 16_000)
_QUICK_PACE = 0.4
BRISK_MS = 10_000
"""Where other tables wait, a longer turn is a slow one."""


def person_moves(change: Change, player: str, deal: str, ply: int, move: Move) -> None:
    """A move that was accepted before changes nothing."""
    seat, occupant = change.seat_of(player)
    game, clock = change.table.game, change.table.clock
    if game and game.dealing.id == deal and game.deal.move_of(seat, ply) == move:
        return
    game = _game_in_turn(change.table, seat, deal, ply)
    _require_legal(game, move)
    if game.spec.reserved and not occupant.held and change.now - clock.since > BRISK_MS:
        occupant.slow_turns += 1
        change.show()
    hand_back(change, seat, occupant)
    # They are back at the table, whatever another tab still shows.
    end_pause(change)
    _make(change, game, seat, move)


def computer_moves(change: Change, seat: int, deal: str, ply: int, move: Move) -> None:
    """Void unless it is for the present turn of a seat that a computer holds."""
    game, chair = change.table.game, change.table.chair_in_turn
    if not (game and chair and chair.computer_plays) or _computer_waits(change.table):
        return
    if (game.dealing.id, game.deal.ply, game.deal.turn) != (deal, ply, seat):
        return
    _require_legal(game, move)
    if chair.occupant:
        if game.deal.asked:
            game.dealing.note_aided_answer(ply)
        else:
            game.stint_in(seat).stood_in.append(game.turns)
        change.store()
    _make(change, game, seat, move)


def question(table: Table, game: Game) -> SeatView:
    """What a computer may know when it moves for the seat in turn."""
    known = tuple(chair.occupant.reputation if chair.occupant else None for chair in table.chairs)
    reputations = (
        tuple(each or Reputation() for each in known) if game.deal.rules.bluff and any(known) else ()
    )
    return seat_view(game.deal, game.deal.turn, game.match, reputations)


def position_for_hint(
    change: Change, player: str, deal: str, ply: int, *, for_coach: bool = False
) -> SeatView:
    seat, _ = change.seat_of(player)
    change.require_alone(player)
    game = _game_in_turn(change.table, seat, deal, ply)
    if for_coach and not game.spec.coached:
        raise Refusal("no_hints", "only the guided game has a coach")
    if game.spec.rated:
        raise Refusal("no_hints", "a rated game is played unaided")
    if game.spec.ladder:
        raise Refusal("no_hints", "the ladder is climbed unaided")
    if game.spec.contest:
        raise Refusal("no_hints", "everyone plays these decks unaided")
    return seat_view(game.deal, seat)


def note_hint(change: Change, player: str, deal: str, ply: int) -> None:
    """Refuses if the turn has passed meanwhile, so that no hint is given for a play that counts."""
    seat, _ = change.seat_of(player)
    game = _game_in_turn(change.table, seat, deal, ply)
    if game.deal.asked:
        game.dealing.note_aided_answer(ply)
    elif ply not in game.dealing.hinted:
        game.dealing.hinted += (ply,)
    change.store()


def start_turn(change: Change, pace: float) -> None:
    clock, chair = change.table.clock, change.table.chair_in_turn
    clock.since, clock.renewed, clock.ask_computer_at, clock.unattended_asks = change.now, False, None, 0
    if chair and chair.computer_plays:
        ask_computer(change, ms(change.timing.bot_delay_seconds * pace * _haste(change.table)))


def _haste(table: Table) -> float:
    if table.unattended:
        # Unless its people are still on their way to it.
        return float(not all(chair.computer_plays for chair in table.chairs))
    return _QUICK_PACE if (person := table.only_person) and person.quick else 1


def ask_computer(change: Change, delay_ms: int = 0) -> None:
    clock, patience = change.table.clock, _COMPUTER_PATIENCE_MS
    if change.table.unattended:
        patience = _UNATTENDED_PATIENCE_MS[: clock.unattended_asks + 1][-1]
        clock.unattended_asks += 1
    else:
        clock.unattended_asks = 0
    change.computer_delay_ms, clock.ask_computer_at = delay_ms, change.now + delay_ms + patience


def think_only_for_company(change: Change) -> None:
    """No computer is asked to move while nobody is there to see it, and one is as soon as somebody is."""
    table, chair = change.table, change.table.chair_in_turn
    if not (chair and chair.computer_plays):
        return
    if (table.deserted and not table.spec.reserved) or _computer_waits(table):
        change.computer_delay_ms = table.clock.ask_computer_at = None
    elif table.clock.ask_computer_at is None or (table.clock.unattended_asks and not table.unattended):
        ask_computer(change, ms(change.timing.bot_delay_seconds))


def _computer_waits(table: Table) -> bool:
    """A pause stops the stand-in of whoever asked for it, or their game would end behind a sheet."""
    if table.clock.paused_since is None:
        return table.stands
    chair = table.chair_in_turn
    own_stand_in = bool(chair and chair.player and table.staying() == {chair.player.id})
    return own_stand_in or table.clock.tea_break_by is not None or table.stands


def computer_level(table: Table) -> Level:
    if table.spec.ladder and (in_turn := table.chair_in_turn) and in_turn.occupant:
        return "easy"
    return table.options.level if any(chair.kind == "computer" for chair in table.chairs) else "medium"


def take_over(change: Change, seat: int, occupant: Occupant, cause: Literal["timeout", "left"]) -> None:
    if occupant.held:
        return
    occupant.held, occupant.held_from = True, change.table.game.turns if change.table.game else None
    change.relist(TakenOver(seat=seat, cause=cause))
    if change.table.chair_in_turn is change.table.chairs[seat]:
        change.timed_out = True
        ask_computer(change)


def hand_back(change: Change, seat: int, occupant: Occupant) -> None:
    if not occupant.held:
        return
    table, clock = change.table, change.table.clock
    if occupant.left:
        # Voids any request to leave that is still on its way.
        occupant.occupancy = change.random_hex(16)
    occupant.held = occupant.left = False
    occupant.deals_missed = 0
    change.relist(Reclaimed(seat=seat))
    if table.chair_in_turn is table.chairs[seat]:
        clock.ask_computer_at = None
        # Once a turn, or leaving and returning could hold the table up for ever.
        if not clock.renewed:
            clock.since, clock.renewed = change.now, True


def _game_in_turn(table: Table, seat: int, deal: str, ply: int) -> Game:
    game = table.game
    if not game:
        raise Refusal("wrong_phase", "no game has started")
    due, turn = game.deal.ply, game.deal.turn
    if game.dealing.id != deal or ply < due or game.deal.move_of(seat, ply):
        raise Refusal("stale", "that turn has passed")
    if ply > due or turn != seat:
        act = "answer the claim" if game.deal.asked else "play"
        raise Refusal("not_your_turn", f"seat {turn} is to {act}, at ply {due}")
    return game


def _require_legal(game: Game, move: Move) -> None:
    deal = game.deal
    if move in deal.legal_moves:
        return
    if deal.asked:
        raise Refusal("not_your_turn", "the claim must be answered first")
    if move in ANSWERS:
        raise Refusal("no_claim", "there is no claim to answer")
    if card_of(move) in deal.legal_moves:
        raise Refusal(
            "no_claim", "a claim needs the bluff option, and a lone card that a pişti would score on"
        )
    raise Refusal("not_your_card", "that card is not in your hand")


def _make(change: Change, game: Game, seat: int, move: Move) -> None:
    game.make(move)
    seen = last_move_seen(game.deal)
    change.show_move(*seen)
    if game.spec.drop_in and not game.deal.moves_left(seat):
        # Its chair is no longer one for a newcomer to take.
        change.show()
    if not game.deal.over:
        eventful = len(seen) > 1 or not game.deal.pile or game.deal.asked
        pace = pauses.AFTER_CHALLENGE if move == CHALLENGE else pauses.AFTER_EVENT if eventful else 1
        start_turn(change, pace)
