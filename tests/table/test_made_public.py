"""What happened at a private table stays with those who were let in."""

from functools import partial

from pisti_protocol.base import new_id
from pisti_protocol.from_browser import Configure, Remove
from pisti_protocol.internal.invitations import Rekey, new_invite
from pisti_protocol.internal.to_chat import ChatLog, LoggedLine, Readers
from pisti_protocol.to_browser import ChatLine
from pisti_table.domain import rekeying
from tests.services.games import setup
from tests.table.room import AYŞE, BARAN, CEM, ECE, TABLE, Room, refusal


def test_a_stranger_is_shown_no_earlier_result_tally_or_removal():
    room = Room(setup("H", private=True))
    room.sit(CEM)
    deal = room.play_game().sheet[0].deal
    room.act(AYŞE, Remove, player=CEM.id)
    room.sit(BARAN)
    room.act(AYŞE, Configure, setup=setup("H"))
    table, frame = room.view(ECE).table, room.frame(ECE).decode()
    assert (table.phase, table.game, [chair.wins for chair in table.chairs]) == ("waiting", None, [0, 0])
    assert (deal in frame, CEM.id in frame, room.table.tally) == (False, False, {})
    assert refusal(room.sit, CEM) == "removed"
    room.act(AYŞE, Configure, setup=setup("H", private=True))
    assert CEM.id in room.envelope().removed


def test_each_change_of_who_can_get_in_begins_a_period_and_nothing_else_does():
    room, periods = Room(setup("HH", private=True)), []
    for change in (
        lambda: room.act(AYŞE, Configure, setup=setup("HHH", private=True)),
        lambda: room.act(AYŞE, Configure, setup=setup("HHH")),
        lambda: room.act(AYŞE, Configure, setup=setup("HHH", private=True)),
        lambda: room.step(partial(rekeying.rekey, order=Rekey(table=TABLE, invite=new_invite(), revision=1))),
        lambda: (room.leave(AYŞE), room.reopen(BARAN, 1)),
    ):
        periods.append(room.envelope().period)
        change()
    periods.append(room.envelope().period)
    assert periods[0] == periods[1]
    assert len(set(periods)) == 5


def test_a_report_quotes_private_lines_only_for_someone_who_was_let_in():
    def logged(text, **readers):
        line = ChatLine(id=new_id(), player=AYŞE, at=1, text=text, phrase=None)
        return LoggedLine(line=line, address="192.0.2.1", readers=Readers(**readers))

    def quoted(reporter, line):
        return [each.line.text for each in log.known_to(reporter.id, line and line.line.id)]

    secret, open_ = logged("secret", period=1, private=True, seated=[BARAN.id]), logged("open", period=5)
    log = ChatLog(lines=[secret, open_])
    assert quoted(ECE, None) == quoted(ECE, open_) == ["open"]
    assert quoted(BARAN, None) == quoted(CEM, secret) == ["secret", "open"]
