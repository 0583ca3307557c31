"""Games beginning, and deals beginning and ending."""

from dataclasses import replace

from pisti_protocol import pauses
from pisti_protocol.internal.to_table import GivenDeck
from pisti_protocol.results import SheetLine, Stint
from pisti_rules import DECK, Match, Reputation, commitment, last_move_seen, next_dealer
from pisti_table.domain import result
from pisti_table.domain.change import Change
from pisti_table.domain.moves import start_turn
from pisti_table.domain.seating import find_host, unseat
from pisti_table.domain.spec import Spec
from pisti_table.domain.state import Dealing, Game, Table


def go_on_if_ready(change: Change) -> None:
    """Start the next deal or game if nobody is waited for."""
    table = change.table
    if table.phase == "between":
        present = [o for _, o in table.seated() if o.ready or not o.absent]
        # In a tea break, whoever is away still means to read the score sheet.
        if (
            (present or table.unattended)
            and all(o.ready for o in present)
            and table.clock.tea_break_by is None
        ):
            next_deal(change)
    elif table.phase in ("waiting", "finished") and table.full and table.all_ready and not table.awaits_move:
        start_game(change)


def next_deal(change: Change) -> None:
    game = change.table.game
    assert game
    game.begin(_shuffle(change, next_dealer(game.dealing.dealer, game.spec.options.seats), game))
    _start_deal(change, game)


def end_deal(change: Change, game: Game) -> None:
    table = change.table
    table.clock.ask_computer_at = None
    change.ended_deal = stored = result.of_deal(change, game)
    points = [side.points for side in stored.sides]
    game.match = game.match.after(points)
    game.sheet.append(SheetLine(deal=stored.id, points=points))
    result.count_turns(game)
    moved = {seat for number, seat in enumerate(game.deal.movers) if number not in stored.stood_in}
    for seat, occupant in table.seated():
        occupant.deals_missed = 0 if seat in moved else occupant.deals_missed + 1
        if stored.record.rules.bluff:
            before = occupant.reputation or Reputation()
            occupant.reputation = before.after(stored.record, seat, stored.uncounted(seat))
    if game.match.over:
        _finish_game(change, game)
    else:
        change.enter("between")


def start_game(change: Change) -> None:
    table, spec = change.table, change.table.spec
    table.rotations, table.new_host = 0, False
    for _, occupant in table.seated():
        occupant.deals_missed, occupant.cards_by, occupant.moving_since = 0, None, None
        occupant.displaced = None
    rules = spec.options.deal_rules()
    table.game = Game(
        id=change.random_hex(16),
        spec=replace(spec, rated=_is_rated(table)),
        match=Match.start(rules.sides, spec.options.target, len(spec.decks) or 1),
        sheet=[],
        stints=[
            Stint(seat=seat, player=c.player, computer=c.computer, step=table.step_in(c))
            for seat, c in enumerate(table.chairs)
        ],
        dealing=_shuffle(change, None, None),
    )
    _start_deal(change, table.game)


def _is_rated(table: Table) -> bool:
    return not table.options.private and all(
        chair.occupant and chair.occupant.account and not chair.occupant.player.engine
        for chair in table.chairs
    )


def _shuffle(change: Change, dealer: int | None, game: Game | None) -> Dealing:
    """The deal that follows those of `game`, or else a game's first."""
    spec, random = change.table.spec, change.random
    if spec.decks:
        given = spec.decks[len(game.sheet) if game else 0]
    else:
        dealer = random.randrange(spec.options.seats) if dealer is None else dealer
        given = GivenDeck(tuple(random.sample(DECK, len(DECK))), dealer)
    salt = given.salt or change.random_hex(32)
    return Dealing(
        id=change.random_hex(16),
        dealer=given.dealer,
        deck=given.cards,
        salt=salt,
        commit=commitment(salt, given.cards),
        first_turn=game.turns if game else 0,
    )


def _start_deal(change: Change, game: Game) -> None:
    for _, occupant in change.table.seated():
        occupant.ready = False
    change.enter("playing")
    change.show(*last_move_seen(game.deal))
    start_turn(change, pauses.AFTER_DEALING)


def _finish_game(change: Change, game: Game) -> None:
    table = change.table
    result.end_game(change, game, "finished")
    # Off the ladder, a rematch is an ordinary game whatever this one was.
    if not (table.spec.sealed or table.spec.ladder):
        table.spec = Spec(options=table.options, drop_in=table.spec.drop_in)
    change.enter("finished")
    for seat, chair in enumerate(table.chairs):
        if chair.occupant and (chair.occupant.left or chair.occupant.gone):
            unseat(change, seat, "left")
        elif chair.occupant:
            chair.occupant.held = False
    find_host(change)
