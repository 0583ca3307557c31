"""The rules about a tournament's rounds, results and decks."""

from collections import Counter, defaultdict

from pisti_rules import commitment
from tests.chaos.events.seen import seat_of


def unfinished_events(event):
    view, plan = event.evidence.view, event.evidence.plan
    if not view or (view.phase, view.round, view.decks_scored) != (
        "finished",
        plan.rounds,
        plan.rounds * plan.deals,
    ):
        yield f"event {event.id} did not play and score all its rounds"


def repeated_rounds(event):
    for player, sights in event.play.by_reader.items():
        tables, deals = defaultdict(set), defaultdict(set)
        for _, notice in event.play.notices(player, "event"):
            if seat := notice["you"]["seat"]:
                tables[seat["round"]].add(seat["table"])
        for _, seat in event.play.notices(player, "event_seat"):
            tables[seat["round"]].add(seat["table"])
        for sight in sights:
            deals[event.deck_of(sight)].add(sight.game.deal.id)
        for deck, played in event.by_deck.items():
            deals[deck] |= {stored.id for stored in played if seat_of(player, stored) is not None}
        yield from (f"{player} had two tables in round {n}" for n, ids in tables.items() if len(ids) > 1)
        yield from (f"{player} was dealt deck {n} twice" for n, ids in deals.items() if len(ids) > 1)


def lost_or_doubled_results(event):
    evidence = event.evidence
    listed = Counter(table.deal for deck in evidence.decks for table in deck.tables)
    shown = {sight.game.deal.id for sight in event.play.in_games}
    for deal in shown | listed.keys() | evidence.play.deals.keys():
        if listed[deal] != 1:
            yield f"deal {deal} is {listed[deal]} times among the results of event {event.id}"
        if not event.play.positions(deal):
            yield f"deal {deal} of event {event.id} has no record that replays"
    for player, history in evidence.play.histories.items():
        kept = Counter(deal for past in history.games for deal in past.deals)
        for deal in {attempt.deal for attempt in event.play.diaries[player].attempts} | kept.keys():
            if kept[deal] != 1:
                yield f"deal {deal} is {kept[deal]} times in the history of {player}"


def broken_commitments(event):
    commits = event.evidence.commits
    for sight in event.play.in_games:
        if sight.game.deal.commit != commits[deck := event.deck_of(sight)]:
            yield f"table {sight.table.id} showed another commitment for deck {deck} than was published"
    for deck, played in event.by_deck.items():
        if any(commitment(stored.record.salt, stored.record.deck) != commits[deck] for stored in played):
            yield f"deck {deck} of event {event.id} was not played as it was committed"
        if len({stored.record.dealer for stored in played}) > 1:
            yield f"deck {deck} of event {event.id} had two dealers"
    for deck in event.evidence.decks:
        if commitment(deck.salt, deck.deck) != commits[deck.number]:
            yield f"deck {deck.number} of event {event.id} was not opened as it was committed"
