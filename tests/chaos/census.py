"""What a run came to, so that a habit which never arose cannot pass for one that was checked."""

from collections import Counter
from typing import get_args

from pisti_protocol.results import Ending, Outcome
from pisti_rules import PLAYS_PER_DEAL
from tests.chaos.plans import NEW_NAME
from tests.chaos.play_now_rules import waits_for_cards
from tests.chaos.waiting import must_wait, timed_out


def census(seen):
    results = [copies[0] for copies in seen.results.values()]
    listed = {past.id for history in seen.evidence.histories.values() for past in history.games}
    endings = Counter(result.ending for result in results if result.id in listed)
    outcomes = Counter(stint.outcome for result in results for stint in result.stints if stint.player)
    quitters = [s for r in results if r.ending == "finished" for s in r.stints if s.outcome == "abandoned"]
    newcomers = [(result, stint) for result in results for stint in result.stints[result.options.seats :]]
    sights = [sight for sights in seen.by_table.values() for sight in sights]
    stood = {sight.game.id for sight in sights if sight.waits_for}
    return {
        "Endings": {ending: endings[ending] for ending in get_args(Ending)}
        | {"dropped": len(seen.by_game.keys() - listed)},
        "People's outcomes": {outcome: outcomes[outcome] for outcome in get_args(Outcome)},
        "Habits": {
            "left a game that others finished": sum(stint.left for stint in quitters),
            "missed most turns": sum(not stint.left for stint in quitters),
            "were back for the last card": sum(
                s.outcome in ("won", "lost", "drawn") and len(s.stood_in) > s.turns / 2
                for result in results
                for s in result.stints
            ),
            "took over a seat": sum(bool(result.options.target) for result, _ in newcomers),
            "renamed": sum(diary.names[0].startswith(NEW_NAME) for diary in seen.evidence.diaries),
            "found a link's table closed": sum(
                s.table.options.private and s.table.version == 1 and not s.update.you for s in sights
            ),
            "resumed a game that stood": sum(r.id in stood and r.ending == "finished" for r in results),
        },
        "Games that waited": _waits(seen),
        "Claims": _claims(seen),
        "Play now": {
            "seated": sum(1 for _ in waits_for_cards(seen)),
            "came in mid-deal": sum(bool(stint.first % PLAYS_PER_DEAL) for _, stint in newcomers),
            **_moves(seen),
        },
        "Events": {
            "held": len(seen.events),
            "deals": sum(len(event.evidence.play.deals) for event in seen.events),
            **{f"{role}s ranked": _ranked(seen, role) for role in ("latecomer", "leaver", "absentee")},
            "answers to spies": sum(len(event.evidence.finds) for event in seen.events),
            "refusals as sealed": sum(event.evidence.refusals for event in seen.events),
        },
    }


def _waits(seen):
    def lapsed(sight):
        there = any(chair.held and not chair.away for chair in sight.staying)
        return there and sight.table.phase == "playing" and must_wait(seen, sight)

    cases = {
        "after a lone lapse": lambda sight: len(sight.staying) == 1 and lapsed(sight),
        "after a lapse of all": lambda sight: len(sight.staying) > 1 and lapsed(sight),
        "at a lone score sheet": lambda sight: sight.lone_sheet,
        "in a tea break": lambda sight: sight.table.tea_break,
        "with no clock": lambda sight: not sight.table.options.clock,
        "until a stand-in came with no clock": lambda sight: (
            not sight.table.options.clock and timed_out(sight)
        ),
    }
    return {
        name: sum(any(map(holds, sights)) for sights in seen.by_game.values())
        for name, holds in cases.items()
    }


def _claims(seen):
    """In whole deals, those of events too."""
    counts = dict.fromkeys(("deals of bluff", "believed", "proved", "caught", "answered by a stand-in"), 0)
    for part in seen.parts:
        for deal, stored in part.evidence.deals.items():
            if stored.record.rules.bluff and (positions := part.positions(deal)):
                end = positions[-1]
                challenged = sum(claim.challenged for claim in end.claims)
                counts["deals of bluff"] += 1
                counts["believed"] += len(end.claims) - challenged
                counts["proved"] += challenged - len(end.catches)
                counts["caught"] += len(end.catches)
                counts["answered by a stand-in"] += len(stored.aided_answers)
    return counts


def _ranked(seen, role):
    return sum(
        player.id == event.roles[role]
        for event in seen.evidence.events
        if event.view
        for place in event.view.standings
        if place.rank
        for player in place.players
    )


def _moves(seen):
    """A merge leaves one of Play now's own tables at which everyone was ready."""
    moves = {"moved": 0, "merged": 0}
    for player, sights in seen.by_reader.items():
        for at, seated in seen.notices(player, "seated"):
            if left := [s.table for s in sights if s.at < at and s.table.id == seated["moved_from"]]:
                merged = left[-1].drop_in and all(chair.ready for chair in left[-1].chairs if chair.player)
                moves["merged" if merged else "moved"] += 1
    return moves
