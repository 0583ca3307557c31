"""The rules about games that wait: for a person, with no clock, or in a tea break."""

from tests.chaos.waiting import (
    computers_moved,
    must_have_a_clock,
    must_wait,
    stand_in_has_a_new_hand,
    timed_out,
)


def play_without_the_only_person(seen):
    for sight in seen.in_games:
        if not (player := sight.waits_for):
            continue
        if sight.table.clock:
            yield f"a clock ran in game {sight.game.id} while {player} was away"
        for chair in (*computers_moved(sight), *timed_out(sight)):
            if chair in sight.staying:
                yield f"a computer stood in for {player} in game {sight.game.id} while they were away"
            else:
                yield f"game {sight.game.id} went on while {player} was away"


def hands_begun_for_nobody(seen):
    for old, new in seen.steps:
        if new.nobody_waits and computers_moved(new) and stand_in_has_a_new_hand(seen, old):
            yield f"a stand-in began a new hand at {old.turn}, though nobody waited"


def wrong_waits(seen):
    for sight in (sight for sight in seen.in_games if sight.running):
        if sight.table.stands != must_wait(seen, sight):
            yield f"the game was shown as {'waiting' if sight.table.stands else 'going on'} at {sight.turn}"
        if bool(sight.table.clock) != must_have_a_clock(seen, sight):
            yield f"there was {'a' if sight.table.clock else 'no'} clock at {sight.turn}"


def takeovers_with_no_clock(seen):
    for sight in seen.in_games:
        for chair in timed_out(sight):
            if not (sight.table.options.clock or chair.away):
                yield f"{chair.player.id} was there, and was taken over with no clock at {sight.turn}"


def deals_begun_unasked(seen):
    """From a lone person's score sheet, or one at a table with no clock."""
    for old, new in seen.steps:
        if (old.table.phase, new.table.phase) != ("between", "playing"):
            continue
        if old.lone_sheet and len(new.staying) == 1:
            awaited = new.staying
        else:
            awaited = [c for c in new.staying if not (new.table.options.clock or c.away or c.held)]
        shown = min(sight.at for sight in seen.by_game[old.game.id] if sight.turn == old.turn)
        for player in (chair.player.id for chair in awaited):
            ready = any(chair.ready and chair.player.id == player for chair in old.staying)
            clicks = (
                c for c in seen.diaries[player].clicks if c.table == old.table.id and shown < c.at < new.at
            )
            if not (ready or any(click.type in ("ready", "sit") for click in clicks)):
                yield f"deal {new.game.deal.id} began before {player} had asked for it"


def play_in_tea_breaks(seen):
    for sight in seen.in_games:
        if not sight.table.tea_break:
            continue
        if computers_moved(sight):
            yield f"a computer moved in a tea break, just before {sight.turn}"
        if timed_out(sight):
            yield f"someone's time ran out in a tea break at {sight.turn}"
    for old, new in seen.steps:
        if not (old.table.tea_break and new.table.tea_break):
            continue
        if old.game.deal.id != new.game.deal.id:
            yield f"deal {new.game.deal.id} began in a tea break"
        before, after = old.table.clock, new.table.clock
        if old.turn == new.turn and before and after and after.remaining_ms < before.remaining_ms:
            yield f"the clock ran in a tea break at {new.turn}"
