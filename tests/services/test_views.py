"""Frames are put together from parts, most of them kept from the last play."""

import json
from dataclasses import replace
from random import Random

import pytest

from pisti_protocol.base import new_id
from pisti_protocol.commands import BotPlay, Opening, SeatPlayer
from pisti_protocol.envelope import unseal
from pisti_protocol.from_browser import Play
from pisti_protocol.to_browser import TableUpdate
from pisti_protocol.views import Player
from pisti_table import actions, chairs, dealing, plays, views
from pisti_table.change import Change
from pisti_table.settings import TableSettings
from tests.services.games import setup

SETTINGS, WORKER = TableSettings(), new_id()


def changes(opening, random):
    """Every step of a table from its first player to the end of its game."""
    table = change = None
    while not table or table.phase != "finished":
        if not table or not table.game:
            player = Player(id=new_id(), name='"you":\\n Ş')
            request = SeatPlayer(table=WORKER, player=player, ticket=new_id(), opening=Opening(setup=opening))
            table = table or chairs.new_table(request, 0)
            request.key = table.invite and table.invite.key
        change = Change(table, table.version, SETTINGS, random, change and change.drawn)
        if not table.game:
            actions.seat_player(change, request)
            dealing.go_on_if_ready(change)
        elif table.phase == "between":
            dealing.next_deal(change)
        else:
            deal = table.game.deal
            card = random.choice(deal.hands[deal.turn])
            named = {"table": table.id, "deal": table.game.deal_id, "ply": len(deal.plays), "card": card}
            if occupant := table.chairs[deal.turn].occupant:
                plays.person_plays(change, occupant.player.id, Play(**named))
            else:
                plays.computer_plays(change, BotPlay(**named))
        table.version += 1
        yield change


@pytest.mark.parametrize(
    "opening",
    [
        setup("HHH"),
        setup("CHC", target=101, rules="coffeehouse"),
        setup("HC", private=True, target=51),
        setup("H", target=51),
    ],
)
def test_a_frame_from_kept_parts_is_the_one_drawn_afresh_and_has_exactly_the_protocols_fields(opening):
    for change in changes(opening, Random(1)):
        afresh = views.envelope(replace(change, drawn=None), WORKER, with_events=True)
        assert views.envelope(change, WORKER, with_events=True) == afresh
        envelope = unseal(afresh)
        readers = {occupant.player.id: seat for seat, occupant in change.table.seated()} | {new_id(): None}
        for reader, seat in readers.items():
            frame = envelope.shared + envelope.part_of(reader)
            update = TableUpdate.model_validate_json(frame, strict=True)
            assert json.loads(update.to_bytes()) == json.loads(frame)
            assert (update.you and update.you.seat) == seat
