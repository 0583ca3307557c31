"""The rule that results, totals and tallies say what people did."""

from collections import Counter, defaultdict
from math import inf

from pisti_protocol.results import GameResult
from tests.chaos.holders import holder
from tests.chaos.story import IN_NO_TOTAL, Story
from tests.chaos.time_rules import RESUME_SECONDS, after_faults

STINT_FACTS = ("seat", "first", "end", "turns", "stood_in", "pistis", "left", "outcome")


def wrong_results(seen):
    stories = {game: Story(seen, game) for game in seen.by_game}
    for game, story in stories.items():
        if copies := seen.results.get(game):
            if any(_nameless(copy) != _nameless(copies[0]) for copy in copies[1:]):
                yield f"game {game} has more than one result"
            for fault in (*_untruths(seen, story), *_wrong_moment(seen, story)):
                yield f"game {game} {fault}"
    for player, history in seen.evidence.histories.items():
        yield from _wrong_history(seen, stories, player, history)
    yield from _wrong_tallies(seen, stories)


def _nameless(result):
    """A name may change between two readings."""
    return result.model_dump(include=set(GameResult.model_fields), exclude={"stints"}), [
        vars(stint) | {"player": holder(stint)} for stint in result.stints
    ]


def _untruths(seen, story):
    result = story.claimed
    sheet = [(deal, [side.points for side in seen.evidence.deals[deal].sides]) for deal in story.deals]
    facts = [
        ("ending", result.ending, story.ending),
        ("options", result.options, story.options),
        ("sheet", [(line.deal, line.points) for line in result.sheet], sheet),
        ("totals", result.totals, list(story.match.totals)),
        ("winner", result.winner, story.winner),
        ("rated", result.rated, story.rated and story.ending != "void"),
        ("rated of its views", story.ratings_shown, {story.rated}),
        ("holders", list(map(holder, result.stints)), list(map(holder, story.stints))),
    ]
    for said, true in zip(result.stints, story.stints, strict=False):
        facts += [(f"{f} of {holder(true)}", getattr(said, f), getattr(true, f)) for f in STINT_FACTS]
    return (f"gives the {what} as {said}, not {true}" for what, said, true in facts if said != true)


def _wrong_moment(seen, story):
    if story.claimed.ending == "abandoned" and not story.may_be_deserted:
        yield "was given up while someone still sat there"
    # The lobby tells a table that someone sits elsewhere, so here every fault excuses a wait.
    deserted = max((person.sat_elsewhere for person in story.last_people), default=story.ended)
    if story.ended > after_faults(deserted, seen.evidence.troubles) + RESUME_SECONDS:
        yield "went on after every person had gone"
    if story.closed is not None and story.ended > story.closed + 0.1:
        yield "went on after the operator had closed its table"


def _wrong_history(seen, stories, player, history):
    listed, owed = {past.id: past for past in history.games}, Counter()
    for game, story in stories.items():
        own = next((stint for stint in story.stints if holder(stint) == player), None)
        if not (own and story.claimed and story.kept):
            continue
        side_of = story.options.deal_rules().side_of
        dealt_in = story.stints[: story.options.seats]
        counted = (stint for stint in story.stints if stint.outcome != "uncounted" or stint in dealt_in)
        people = any(stint.player and side_of(stint.seat) != side_of(own.seat) for stint in counted)
        opposition = "people" if people else story.options.level
        true = (own.outcome, own.seat, opposition, own.pistis, story.deals)
        past = listed.get(game)
        if past and (said := (past.outcome, past.seat, past.opposition, past.pistis, past.deals)) != true:
            yield f"the history of {player} gives game {game} as {said}, not {true}"
        if own.outcome not in IN_NO_TOTAL:
            gains = {"games": 1, "wins": own.outcome == "won", "abandoned": own.outcome == "abandoned"}
            owed.update({(opposition, name): n for name, n in (gains | {"pistis": own.pistis}).items()})
    counted = Counter(
        {(t.opposition, name): n for t in history.totals for name, n in t if name != "opposition"}
    )
    for key in counted | owed:
        if counted[key] != owed[key]:
            yield f"the totals of {player} count {counted[key]} {key[1]} against {key[0]}, not {owed[key]}"
    for named in (stint.player for past in history.games for stint in past.stints if stint.player):
        if named.name not in seen.diaries[named.id].names:
            yield f"the history of {player} calls {named.id} {named.name}, which is not their name"


def _wrong_tallies(seen, stories):
    wins = defaultdict(list)
    for game, story in stories.items():
        began = min(sight.table.version for sight in seen.by_game[game])
        for stint in story.stints:
            if stint.outcome == "won":
                wins[story.table, holder(stint)].append((began, game))
    for sights in seen.by_table.values():
        opened = 0
        for sight in sights:
            # A private table that is shown without a game has been opened anew by its link.
            if sight.table.options.private and not sight.game:
                opened = sight.table.version
                # Its empty waiting room has version 1, as does a first game against computers alone.
                yield from _wrong_tally(sight, wins, inf)
            else:
                yield from _wrong_tally(sight, wins, opened)


def _wrong_tally(sight, wins, opened):
    table, running = sight.table, sight.running and sight.game.id
    for chair in table.chairs:
        games = wins[table.id, holder(chair)]
        won = sum(opened <= began <= table.version and game != running for began, game in games)
        if chair.wins != won:
            yield f"the tally at table {table.id} gives {holder(chair)} {chair.wins} wins, not {won}"
