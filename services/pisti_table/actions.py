"""What seated players and the lobby may ask of a table, and who may ask it."""

from typing import assert_never

from pisti_protocol import from_browser as asked
from pisti_protocol.commands import Act, SeatPlayer
from pisti_protocol.errors import Refusal
from pisti_table import chairs, clocks, guided, menu
from pisti_table.change import Change
from pisti_table.turns import hand_back

_SOCKETS_REMEMBERED = 4


def seat_player(change: Change, request: SeatPlayer) -> None:
    opening = None if change.table.version else request.opening
    chairs.sit(change, request)
    if opening and (setup := guided.SETUP if opening.guided else opening.setup):
        change.table.guided = opening.guided
        menu.configure(change, setup)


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
    change.store()

    if isinstance(action, asked.Configure | asked.Remove) and seat != table.host:
        raise Refusal("not_host", "only the host can do that")
    match action:
        case asked.Configure():
            menu.configure(change, action.setup)
        case asked.Fill():
            menu.fill(change, seat)
        case asked.ChangePartners():
            menu.change_partners(change, seat, action.change)
        case asked.Move():
            chairs.move(change, seat, action.chair)
        case asked.Remove():
            chairs.remove(change, action.player)
        case asked.Leave():
            chairs.leave(change, command.player, action.occupancy, for_good=False)
        case asked.Reclaim():
            hand_back(change, seat, occupant)
        case asked.Pause(paused=True):
            clocks.pause(change)
        case asked.Pause():
            clocks.resume(change)
        case asked.Ready():
            game = table.game
            if game and game.deal.over and game.deal_id != action.deal:
                raise Refusal("stale", "that is not the deal whose result is shown")
            if game and game.deal.over and not occupant.ready:
                hand_back(change, seat, occupant)
                chairs.mark_ready(change, occupant)
        case _:
            assert_never(action)
