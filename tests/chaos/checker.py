"""Every rule, by name."""

from tests.chaos import (
    game_rules,
    history_rules,
    leak_rules,
    link_rules,
    play_now_rules,
    result_rules,
    site_rules,
    time_rules,
    waiting_rules,
)
from tests.chaos.census import census
from tests.chaos.events import leaks, rules, standings


def at_events(rule):
    return lambda seen: (found for event in seen.events for found in rule(event))


def at_all_tables(rule):
    """Those of events too."""
    return lambda seen: (found for part in seen.parts for found in rule(part))


RULES = {
    "unfinished": game_rules.unfinished_games,
    "score": game_rules.wrong_scores,
    "plays": at_all_tables(game_rules.altered_plays),
    "leak": at_all_tables(leak_rules.leaked_cards),
    "takeover": at_all_tables(time_rules.unfair_takeovers),
    "stuck": time_rules.slow_resumptions,
    "standing": waiting_rules.play_without_the_only_person,
    "lapse": waiting_rules.hands_begun_for_nobody,
    "waiting": at_all_tables(waiting_rules.wrong_waits),
    "untimed": waiting_rules.takeovers_with_no_clock,
    "sheet": waiting_rules.deals_begun_unasked,
    "break": waiting_rules.play_in_tea_breaks,
    "hands": at_all_tables(play_now_rules.second_hands),
    "cards": play_now_rules.late_cards,
    "newcomer": play_now_rules.newcomers_sent_on,
    "reader": play_now_rules.readers_dealt_in,
    "line-up": play_now_rules.changed_line_ups,
    "link": link_rules.broken_links,
    "result": result_rules.wrong_results,
    "history": history_rules.wrong_histories,
    "event": at_events(rules.unfinished_events),
    "round": at_events(rules.repeated_rounds),
    "tables": at_events(rules.lost_or_doubled_results),
    "standings": at_events(standings.wrong_standings),
    "commit": at_events(rules.broken_commitments),
    "across": at_events(leaks.leaks_across_tables),
    "lobby": lambda seen: site_rules.lobby_disagreements(seen.evidence),
    "leftover": lambda seen: site_rules.leftovers(seen.evidence),
    "error": lambda seen: seen.evidence.errors,
}


def violations(seen):
    """Pairs of a rule's name and what broke it."""
    return [(name, found) for name, rule in RULES.items() for found in dict.fromkeys(rule(seen))]


def report(seen):
    """Prints the verdict, and returns the exit status."""
    found = violations(seen)
    for name, violation in found:
        print(f"VIOLATION {name}: {violation}")
    deals = seen.evidence.deals.values()
    margins = [view.deadline - attempt.at for attempt, view in time_rules.timely_attempts(seen)]
    longest = max((seconds for _, seconds in time_rules.waits(seen)), default=0)
    print(
        f"{len(seen.evidence.diaries)} people, {sum(len(d.frames) for d in seen.evidence.diaries)} frames, "
        f"{sum(len(deal.record.plays) for deal in deals)} plays, "
        f"{sum(margin < 6 for margin in margins)} begun with 5 to 6 s left, "
        f"{sum(len(deal.stood_in) for deal in deals)} by a stand-in; longest wait {longest:.1f} s"
    )
    for heading, counts in census(seen).items():
        print(f"{heading}: {', '.join(f'{count} {what}' for what, count in counts.items())}")
    print(f"{len(seen.evidence.faults)} faults, {len(seen.by_game)} games, {len(found)} violations")
    return 1 if found or not seen.by_game else 0
