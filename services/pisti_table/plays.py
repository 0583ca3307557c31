"""A card is played."""

from pisti_protocol.commands import BotPlay
from pisti_protocol.errors import Refusal
from pisti_protocol.from_browser import AskHint, Play
from pisti_protocol.views import Dealt, Played
from pisti_rules import PACKET, SeatView, seat_view
from pisti_table.change import Change
from pisti_table.dealing import end_deal
from pisti_table.state import Game, Table
from pisti_table.turns import hand_back, start_turn
from pisti_table.views import capture_view

# Time to watch a capture or new packets, as a multiple of a computer's usual delay.
_EVENTFUL_PACE = 1.5


def person_plays(change: Change, player: str, play: Play) -> None:
    seat, occupant = change.seat_of(player)
    if _already_played(change.table.game, seat, play):
        return
    game = _game_in_turn(change.table, seat, play)
    if play.card not in game.deal.hands[seat]:
        raise Refusal("not_your_card", "that card is not in your hand")
    hand_back(change, seat, occupant)
    _lay(change, game, play.card)


def computer_plays(change: Change, play: BotPlay) -> None:
    """Void unless it answers the present turn of a seat that a computer holds."""
    game = change.table.game
    if not game or game.deal.over or (game.deal_id, len(game.plays)) != (play.deal, play.ply):
        return
    chair = change.table.chairs[game.deal.turn]
    if not chair.computer_plays:
        return
    if play.card not in game.deal.hands[game.deal.turn]:
        raise Refusal("not_your_card", "that card is not in the seat's hand")
    if chair.occupant:
        game.stood_in.append(play.ply)
        change.store()
    _lay(change, game, play.card)


def position_for_hint(change: Change, player: str, ask: AskHint) -> SeatView:
    seat, _ = change.seat_of(player)
    change.require_alone()
    return seat_view(_game_in_turn(change.table, seat, ask).deal, seat)


def _already_played(game: Game | None, seat: int, play: Play) -> bool:
    if not game or game.deal_id != play.deal or play.ply >= len(game.plays):
        return False
    return game.plays[play.ply] == play.card and (game.dealer + 1 + play.ply) % game.rules.seats == seat


def _game_in_turn(table: Table, seat: int, named: Play | AskHint) -> Game:
    game = table.game
    if not game:
        raise Refusal("wrong_phase", "no game has started")
    if game.deal_id != named.deal or named.ply < len(game.plays):
        raise Refusal("stale", "that turn has passed")
    if named.ply > len(game.plays) or game.deal.turn != seat:
        raise Refusal("not_your_turn", f"seat {game.deal.turn} is to play, at ply {len(game.plays)}")
    return game


def _lay(change: Change, game: Game, card: str) -> None:
    before = game.deal
    game.play(card)
    after = game.deal
    capture = None if after.pile else capture_view(after)
    change.progress(Played(seat=before.turn, card=card, capture=capture))
    if after.over:
        end_deal(change, game)
        return
    new_packets = len(after.hands[before.turn]) == PACKET
    if new_packets:
        change.progress(Dealt(first=False))
    start_turn(change, pace=_EVENTFUL_PACE if capture or new_packets else 1)
