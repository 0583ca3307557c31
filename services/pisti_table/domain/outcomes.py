"""Who won a game, who abandoned it, and who was only walked out on."""

from dataclasses import replace
from math import inf

from pisti_protocol.results import Ending, Outcome, Stint, final_scores, is_spoilt
from pisti_table.domain.change import Change
from pisti_table.domain.state import Game, tally_key


def note_absences(change: Change) -> None:
    table, game = change.table, change.table.game
    if change.only_moves or not game or game.result:
        return
    occupants = [chair.occupant for chair in table.chairs if chair.occupant]
    absent = [each.player.id for each in occupants if each.absent]
    number = max(game.went.values(), default=0) + 1
    game.went |= {player: number for player in absent if player not in game.absent}
    game.left_alone = [player for player in game.left_alone if player in absent or table.find(player) is None]
    left = {each.player.id for each in occupants if each.left and each.player.id in game.absent}
    last = [each.player.id for each in occupants if each.player.id not in left]
    if len(last) == 1 and last[0] in absent and last[0] not in game.absent and left - set(game.left_alone):
        game.left_alone += last
    game.absent = absent


def decide(game: Game, ending: Ending) -> tuple[list[Stint], int | None]:
    """The stints with their outcomes, and the winning side."""
    stints = [replace(stint, outcome=_outcome_apart_from_score(game, stint, ending)) for stint in game.stints]
    walked_out_on = _walked_out_on(game, stints)
    quitters = [
        replace(stint, outcome=None) if tally_key(stint) in walked_out_on else stint for stint in stints
    ]
    # If the game was all but over, going after the other must be no way out of a loss.
    first_to_go = quitters if any(stint.outcome == "abandoned" for stint in quitters) else stints
    excuse: Outcome | None = "uncounted" if ending != "finished" or is_spoilt(first_to_go) else None
    for stint in stints:
        if tally_key(stint) in walked_out_on:
            stint.outcome = excuse
    if ending != "finished":
        return stints, None
    scores = final_scores(stints, game.match.totals) if game.spec.rated else list(game.match.totals)
    best = max(scores)
    winner = scores.index(best) if scores.count(best) == 1 else None
    for stint in stints:
        side = game.deal.rules.side_of(stint.seat)
        stint.outcome = stint.outcome or (
            "won" if side == winner else "drawn" if scores[side] == best else "lost"
        )
    return stints, winner


def _outcome_apart_from_score(game: Game, stint: Stint, ending: Ending) -> Outcome | None:
    if ending != "void" and _hardly_played(game, stint):
        return "uncounted"
    if ending != "finished":
        return ending
    # Leaving once is final, or a loser could come back in the winners' seat.
    left = any(other.left for other in game.stints if tally_key(other) == tally_key(stint))
    hardly_there = 2 * len(stint.stood_in) > stint.turns and not _forgiven(game, stint)
    return "abandoned" if left or hardly_there else None


def _forgiven(game: Game, stint: Stint) -> bool:
    """They were back to play their last card, and no rating or standing rests on the game."""
    last_round = game.turns - game.spec.options.seats
    return stint.stood_in[-1] < last_round and not (game.spec.rated or game.spec.reserved)


def _walked_out_on(game: Game, stints: list[Stint]) -> set[str]:
    """Of those who did not see the game through, all but the first to go. A tournament excuses nobody."""
    went = {
        stint.player.id: game.went.get(stint.player.id, inf)
        for stint in stints
        if stint.player and stint.outcome == "abandoned" and not game.spec.reserved
    }
    first = min((number for player, number in went.items() if player not in game.left_alone), default=0)
    return {player for player, number in went.items() if number > first or player in game.left_alone}


def _hardly_played(game: Game, stint: Stint) -> bool:
    """A latecomer, or a computer that made room for one, with less than half of the seat's turns."""
    in_seat = [other for other in game.stints if other.seat == stint.seat]
    own = [other for other in game.stints if tally_key(other) == tally_key(stint)]
    from_the_start = any(other is own[0] for other in game.stints[: game.spec.options.seats])
    if len(in_seat) == 1 or (stint.player and from_the_start):
        return False
    played = sum(other.turns - len(other.stood_in) for other in own)
    return not played or 2 * played < sum(other.turns for other in in_seat)
