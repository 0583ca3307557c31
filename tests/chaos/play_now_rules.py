"""The rules about what Play now owes to those who press it, and to those whom they join."""

from collections import defaultdict
from itertools import pairwise
from math import inf

from tests.chaos.conduct import SEAT_REQUESTS
from tests.chaos.time_rules import after_faults

PROMISED_SECONDS = 10


def second_hands(seen):
    seats = defaultdict(set)
    for sight in seen.in_games:
        if sight.update.you and not sight.game.deal.result:
            seats[sight.reader, sight.game.deal.id].add(sight.update.you.seat)
    for (reader, deal), held in seats.items():
        if len(held) > 1:
            yield f"{reader} was sent the hands of seats {sorted(held)} of deal {deal}"


def waits_for_cards(seen):
    """For each seat that Play now gave: the seconds until its player had cards, or gave up."""
    for player, diary in seen.diaries.items():
        answers = [at for at, seated in seen.notices(player, "seated") if not seated["moved_from"]]
        hands = [sight.at for sight in seen.by_reader[player] if sight.update.you and sight.running]
        clicks = [click for click in diary.clicks if click.type in (*SEAT_REQUESTS, "leave")]
        for number, click in enumerate(clicks):
            if click.type != "play_now":
                continue
            gave_up = clicks[number + 1].at if number + 1 < len(clicks) else diary.frames[-1][0]
            if seated := next((at for at in answers if click.at < at < gave_up), None):
                end = min([gave_up, *(at for at in hands if at > seated)])
                yield player, end - after_faults(seated, seen.evidence.troubles, PROMISED_SECONDS)


def late_cards(seen):
    for player, seconds in waits_for_cards(seen):
        if seconds > PROMISED_SECONDS:
            yield f"{player} had no cards {seconds:.1f} s after Play now had seated them, faults aside"


def _at_results(seen, player):
    """For each result at one of Play now's own tables: the views of it that they got while seated."""
    results = defaultdict(list)
    for sight in seen.by_reader[player]:
        if sight.update.you and sight.table.drop_in and sight.table.phase == "finished":
            results[sight.game.id, sight.update.you.occupancy].append(sight)
    return results.values()


def newcomers_sent_on(seen):
    """Those who came to a result that all the others were still reading."""
    for player in seen.diaries:
        for sights in _at_results(seen, player):
            first, last = sights[0], sights[-1]
            played = any(stint.player and stint.player.id == player for stint in first.game.result.stints)
            alone = all([c.player.id for c in s.table.chairs if c.ready] == [player] for s in sights)
            later = (sight.at for sight in seen.by_reader[player] if sight.at > last.at and sight.update.you)
            until = next(later, inf)
            answers = (seated for at, seated in seen.notices(player, "seated") if first.at < at < until)
            if alone and not played and any(seated["moved_from"] == first.table.id for seated in answers):
                yield f"{player} was sent on from table {first.table.id}, whose result was being read"


def readers_dealt_in(seen):
    for player, diary in seen.diaries.items():
        for first, *_ in _at_results(seen, player):
            occupancy, table = first.update.you.occupancy, first.table
            hands = (s for s in seen.by_reader[player] if s.at > first.at and s.running and s.update.you)
            dealt = next((sight.at for sight in hands if sight.update.you.occupancy == occupancy), None)
            asked = (click.at for click in diary.clicks if click.type in ("ready", "fill"))
            if (
                dealt
                and not table.chairs[first.seat].ready
                and not any(first.at < at < dealt for at in asked)
            ):
                yield f"{player} was dealt in at table {table.id} while they read its result"


def changed_line_ups(seen):
    """No host in the crowd sets a table twice, so only Fill may change one."""
    for table, sights in seen.by_table.items():
        sights = [sight for sight in sights if sight.table.phase != "choosing"]
        if not sights or sights[0].table.drop_in or sights[0].table.options.private:
            continue
        own = (s for s in sights if s.update.you)
        entitled = {s.reader for s in own if s.seat == s.table.host or not s.update.you.by_play_now}
        clicks = (click for player in entitled for click in seen.diaries[player].clicks)
        fills = [click.at for click in clicks if (click.type, click.table) == ("fill", table)]
        for old, new in pairwise(sights):
            filled = _computers(new) - _computers(old)
            if filled < 0:
                yield f"a computer lost its chair at table {table}, which is a host's"
            elif filled and not any(at < new.at for at in fills):
                yield f"computers were seated at table {table} though its host did not ask"
            if new.table.drop_in or new.table.options != old.table.options:
                yield f"table {table} was set otherwise than its host chose"


def _computers(sight):
    return sum(chair.kind == "computer" for chair in sight.table.chairs)
