"""What seated players, the lobby and the operator may ask of a table, and who may ask it."""

from typing import assert_never

from pisti_protocol import from_browser as asked
from pisti_protocol.errors import Refusal
from pisti_protocol.internal.to_table import Act, GivenGame, SeatPlayer
from pisti_protocol.options import Setup
from pisti_table.domain import invitation, ladder, lesson, menu, pausing, removal, reserved, result, seating
from pisti_table.domain.change import Change
from pisti_table.domain.moves import hand_back
from pisti_table.domain.spec import Spec, spec_of
from pisti_table.domain.state import Occupant

_SOCKETS_REMEMBERED = 4


def seat_player(change: Change, request: SeatPlayer) -> None:
    if change.table.spec.reserved:
        reserved.claim(change, request)
        return
    opening = request.opening if change.opened else None
    seating.sit(change, request)
    if opening == "lesson":
        menu.configure(change, lesson.OTHERS, lesson.SPEC)
    elif isinstance(opening, Setup):
        menu.configure(change, opening.others, Spec(options=opening.options, drop_in=request.by_play_now))
    elif isinstance(opening, asked.PlayLadder):
        menu.configure(change, ladder.OTHERS, ladder.spec_for(opening))
    elif isinstance(opening, GivenGame):
        menu.configure(change, ["computer"] * (opening.options.seats - 1), spec_of(opening))


def shut_down(change: Change) -> None:
    """The operator closes the table."""
    result.cut_short(change, "void")
    change.close()


def act(change: Change, command: Act) -> None:
    table, action = change.table, command.action
    if isinstance(action, asked.Leave) and not table.find(command.player):
        return
    seat, occupant = change.seat_of(command.player)
    stamp = command.stamp
    if any(last.socket == stamp.socket and last.number >= stamp.number for last in occupant.last_actions):
        return
    other_sockets = [last for last in occupant.last_actions if last.socket != stamp.socket]
    occupant.last_actions = [*other_sockets, stamp][-_SOCKETS_REMEMBERED:]
    change.actor = command.player
    change.store()

    if isinstance(action, asked.Configure | asked.Remove | asked.Readmit) and seat != table.host:
        raise Refusal("not_host", "only the host can do that")
    if (
        table.spec.sealed
        and not table.in_game
        and not isinstance(action, asked.Leave | asked.Pause | asked.Pace)
    ):
        raise Refusal("wrong_phase", "this table is for one game only")
    hosting = isinstance(action, asked.Configure | asked.Fill | asked.Remove | asked.Readmit)
    if hosting and command.player in table.removed and not table.in_game:
        # They kept the chair only for the last game, and setting the table would count as being ready.
        seating.unseat(change, seat, "removed")
        return
    match action:
        case asked.Configure() if table.spec.ladder:
            raise Refusal("wrong_phase", "a table of the ladder keeps its setup")
        case asked.Configure() if table.group and not action.setup.options.private:
            raise Refusal("private_table", "a group's table stays private")
        case asked.Configure():
            menu.configure(change, action.setup.others, Spec(options=action.setup.options))
        case asked.Fill():
            menu.fill(change, seat)
        case asked.ChangePartners():
            menu.change_partners(change, action.change)
        case asked.Move():
            seating.move(change, seat, action.chair)
        case asked.Remove():
            removal.remove(change, action.player)
        case asked.Readmit():
            removal.readmit(change, action.player)
        case asked.Leave():
            seating.leave(change, command.player, action.occupancy, for_good=False)
        case asked.Reclaim():
            hand_back(change, seat, occupant)
        case asked.Pause(paused=True):
            pausing.pause(change, action.tab or "")
        case asked.Pause():
            pausing.unpause(change, action.tab or "")
        case asked.TeaBreak():
            pausing.tea_break(change, seat, action.on)
        case asked.Pace():
            if occupant.quick != action.quick:
                occupant.quick = action.quick
                change.show()
        case asked.Ready():
            _ready(change, seat, occupant, action)
        case asked.Unready():
            if occupant.ready and table.phase in ("waiting", "finished"):
                occupant.ready, table.clock.since = False, change.now
                occupant.cards_by = occupant.moving_since = None
                change.relist()
        case _:
            assert_never(action)
    if isinstance(action, asked.Fill | asked.ChangePartners | asked.Move):
        invitation.note_line_up(change)


def _ready(change: Change, seat: int, occupant: Occupant, action: asked.Ready) -> None:
    table, game = change.table, change.table.game
    # A late "play again" is no answer to a table that has been set anew since.
    if table.phase in ("choosing", "playing") or (action.deal and not game):
        return
    if game and action.deal != game.dealing.id:
        raise Refusal("stale", "that is not the deal whose result is shown")
    if action.terms not in (None, table.terms):
        raise Refusal("stale", "the table has changed since")
    if occupant.player.id in table.removed and not table.in_game:
        seating.unseat(change, seat, "removed")
    elif not occupant.ready:
        hand_back(change, seat, occupant)
        pausing.end_pause(change)
        seating.mark_ready(change, occupant)
