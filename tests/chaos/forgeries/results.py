"""Falsified results, totals and tallies."""

import json
from math import inf

from tests.chaos.evidence import Click
from tests.chaos.forgeries.case import breaks
from tests.chaos.forgeries.times import a_player_is_made_to_leave


@breaks("result", "more than one result")
def one_reader_is_shown_another_result(case):
    case.edit_views(lambda table: (table["game"]["result"] or {}).update(at=1), [case.diary])


@breaks("result", "more than one result")
def a_history_keeps_another_result(case):
    case.past.stints[0].turns += 1


@breaks("result", "the ending as void, not finished")
def a_game_that_was_played_out_is_void(case):
    case.edit_result(lambda result: result.update(ending="void"))


@breaks("result", "the ending as abandoned, not void")
def a_game_that_the_operator_closed_counts(case):
    a_game_is_given_up_under_its_player(case)
    case.evidence.closings[case.sight.table.id] = inf


@breaks("result", "the ending as void, not abandoned")
def a_game_is_void_though_nobody_closed_it(case):
    del case.evidence.deals[case.attempt.deal]
    case.edit_result(lambda result: result.update(ending="void"))
    case.evidence.closings.clear()


@breaks("result", "while someone still sat there")
def a_game_is_given_up_under_its_player(case):
    del case.evidence.deals[case.attempt.deal]
    case.edit_result(lambda result: result.update(ending="abandoned"))
    case.diary.clicks.clear()


@breaks("result", "after every person had gone")
def computers_play_on_for_nobody(case):
    case.edit_result(lambda result: result.update(at=result["at"] + 1_000_000))
    elsewhere = case.sight.frame.replace(case.sight.table.id, "0" * 16).replace(case.game, "0" * 16)
    for diary in case.evidence.diaries:
        diary.frames.append((diary.frames[-1][0] + 1, elsewhere))


@breaks("result", "after the operator had closed")
def a_closed_table_plays_on(case):
    case.evidence.closings[case.sight.table.id] = case.attempt.at - 1


@breaks("result", "the winner")
def another_side_is_named_the_winner(case):
    case.edit_result(lambda result: result.update(winner=9))


@breaks("result", "the rated as True, not False")
def a_game_is_rated_only_at_its_end(case):
    case.edit_result(lambda result: result.update(rated=True))


@breaks("result", "the rated of its views")
def a_game_is_shown_as_rated_from_its_middle(case):
    case.edit_views(lambda table: table["game"].update(rated=len(table["game"]["deal"]["plays"]) > 30))


@breaks("result", "the sheet")
def the_sheet_is_lost(case):
    case.edit_result(lambda result: result.update(sheet=[]))


@breaks("result", "as drawn, not")
def a_person_is_given_another_outcome(case):
    case.edit_stint(outcome="drawn")


@breaks("result", "not abandoned")
def someone_who_left_keeps_their_outcome(case):
    case.diary.clicks = [Click(case.attempt.at, "leave", case.sight.table.id)]
    case.diary.attempts = [attempt for attempt in case.diary.attempts if attempt.at <= case.attempt.at]
    # Their cards stay theirs, so that it is the leaving that decides.
    case.diary.attempts += (
        case.attempt._replace(ply=ply, move=card) for ply, card in enumerate(case.stored.record.plays)
    )
    a_player_is_made_to_leave(case)


@breaks("result", "as uncounted, not abandoned")
def someone_who_left_first_is_excused(case):
    someone_who_left_keeps_their_outcome(case)
    case.edit_stint(outcome="uncounted")


@breaks("result", "as True, not False")
def someone_who_took_the_seat_back_has_left(case):
    case.diary.clicks = [Click(case.attempt.at - 1e-6, "leave", case.sight.table.id)]
    case.edit_stint(left=True)


@breaks("result", "as True, not False")
def someone_who_stayed_has_left(case):
    case.edit_stint(left=True)


@breaks("result", "not abandoned")
def a_stand_ins_game_is_credited(case):
    turns = 48 // case.sight.table.options.seats
    own = [attempt for attempt in case.diary.attempts if attempt.deal == case.attempt.deal]
    case.diary.attempts = [attempt for attempt in own[: turns // 2 - 1] if attempt.ply < _last_ply(case)]


@breaks("result", "as abandoned, not")
def someone_who_was_back_for_their_last_card_has_abandoned(case):
    last = _last_ply(case)
    case.diary.attempts = [case.attempt._replace(ply=last, move=case.stored.record.plays[last])]
    case.stored.stood_in.clear()
    case.edit_views(lambda table: table["chairs"][case.sight.seat].update(held=False))
    case.edit_stint(outcome="abandoned")


def _last_ply(case):
    return range(case.attempt.ply, 48, case.sight.table.options.seats)[-1]


@breaks("result", "the stood_in")
def a_persons_card_is_put_down_to_a_computer(case):
    case.edit_stint(stood_in=[case.attempt.ply])


@breaks("result", "the holders")
def a_seat_is_put_down_to_someone_else(case):
    case.edit_stint(player=None, computer=0)


@breaks("result", "the first")
def a_stint_begins_late(case):
    case.edit_stint(first=4)


@breaks("result", "the pistis")
def a_pisti_is_made_up(case):
    case.edit_stint(pistis=30)


@breaks("result", "gives game")
def a_history_shows_another_outcome(case):
    case.past.outcome = "drawn"


@breaks("result", "abandoned against")
def the_totals_count_a_game_as_abandoned(case):
    case.history.totals[0].abandoned += 1


@breaks("result", "not their name")
def a_history_keeps_an_old_name(case):
    case.diary.names = ["Yeni"]


@breaks("result", "the tally")
def the_tally_counts_a_win_too_many(case):
    case.add_frame(lambda frame: frame["table"]["chairs"][case.sight.seat].update(wins=99))


def _came_late(case, seen_at, claimed):
    """The player is shown in a computer's chair from ply `seen_at`; the result says from `claimed`."""
    seat = case.sight.seat

    def show(table):
        table["drop_in"] = True
        if len(table["game"]["deal"]["plays"]) < seen_at:
            table["chairs"][seat].update(kind="computer", player=None, computer=seat)

    def claim(result):
        stints = result["stints"]
        stints.append(stints[seat] | {"first": claimed})
        stints[seat] |= {"player": None, "computer": seat, "end": claimed}

    case.edit_views(show)
    case.edit_result(claim)


@breaks("result", "not uncounted")
def a_game_counts_for_someone_who_came_at_its_end(case):
    _came_late(case, 47, 47)


@breaks("result", "the first")
def a_latecomer_is_credited_with_earlier_turns(case):
    _came_late(case, 47, 0)


@breaks("result", "as uncounted, not")
def a_whole_game_does_not_count(case):
    case.edit_stint(outcome="uncounted")


@breaks("result", "1 wins, not 0")
def a_tally_outlasts_its_sitting(case):
    frame = json.loads(case.sight.frame)
    frame["table"].update(version=10**15, phase="waiting", game=None)
    frame["table"]["options"]["private"] = True
    frame["table"]["chairs"][case.sight.seat]["wins"] = 1
    case.diary.frames.append((case.afterwards, json.dumps(frame, separators=(",", ":"))))
