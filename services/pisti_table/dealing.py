"""Games and deals beginning and ending."""

from pisti_protocol.base import new_id, new_key
from pisti_protocol.news import DealEnded, GameEnded, Participant
from pisti_protocol.views import Dealt, SheetLine, Swept
from pisti_rules import DECK, Match, commitment, next_dealer, score
from pisti_table import guided
from pisti_table.chairs import unseat
from pisti_table.change import Change
from pisti_table.state import Game, Table
from pisti_table.turns import start_turn

# Time to watch the cards being dealt, as a multiple of a computer's usual delay.
_DEALING_PACE = 3


def go_on_if_ready(change: Change) -> None:
    """Start the next deal or game if nobody is waited for."""
    table = change.table
    if change.closed:
        return
    if table.phase == "between":
        present = [o for _, o in table.seated() if o.ready or (o.away_since is None and not o.held)]
        if present and all(occupant.ready for occupant in present):
            next_deal(change)
    elif table.phase in ("waiting", "finished"):
        full = not any(chair.free for chair in table.chairs)
        if full and all(occupant.ready for _, occupant in table.seated()):
            _start_game(change)


def _start_game(change: Change) -> None:
    table = change.table
    # The lesson is played once; a rematch is an ordinary game.
    table.guided = table.guided and table.game is None
    if table.change_partners:
        _rotate_guests(table)
    for _, occupant in table.seated():
        occupant.deals_missed = occupant.pistis = 0
    rules = table.options.deal_rules()
    dealer = guided.DEALER if table.guided else change.random.randrange(rules.seats)
    _deal(change, new_id(), Match.start(rules.sides, table.options.target), [], dealer)


def _rotate_guests(table: Table) -> None:
    """The host stays and the others move up one chair, so three changes try all three pairings."""
    table.change_partners = False
    seats = [seat for seat in range(len(table.chairs)) if seat != table.host]
    chairs = [table.chairs[seat] for seat in seats]
    for seat, chair in zip(seats, chairs[-1:] + chairs[:-1], strict=True):
        table.chairs[seat] = chair


def next_deal(change: Change) -> None:
    game = change.table.game
    assert game
    _deal(change, game.id, game.match, game.sheet, next_dealer(game.dealer, game.rules.seats))


def _deal(change: Change, game_id: str, match: Match, sheet: list[SheetLine], dealer: int) -> None:
    table = change.table
    deck = guided.GUIDED_DECK if table.guided else tuple(change.random.sample(DECK, len(DECK)))
    salt = new_key()
    table.game = Game(
        id=game_id,
        rules=table.options.deal_rules(),
        match=match,
        sheet=sheet,
        deal_id=new_id(),
        dealer=dealer,
        deck=deck,
        salt=salt,
        commit=commitment(salt, deck),
    )
    for _, occupant in table.seated():
        occupant.ready = False
    change.enter("playing")
    change.show(Dealt(first=True))
    start_turn(change, pace=_DEALING_PACE)


def end_deal(change: Change, game: Game) -> None:
    table, deal = change.table, game.deal
    if deal.pile:
        change.show(Swept(seat=deal.captures[-1].seat, cards=list(deal.pile)))
    points = [side.points for side in score(deal)]
    game.match = game.match.after(points)
    game.sheet.append(SheetLine(deal=game.deal_id, points=points))
    table.ask_computer_at = None
    _count_own_plays(table, game)
    change.report(
        DealEnded(
            id=game.deal_id,
            at=change.now,
            options=table.options,
            seats=_participants(table),
            record=game.record,
            stood_in=game.stood_in,
        )
    )
    if game.match.over:
        _end_game(change, game)
    else:
        change.enter("between")


def _count_own_plays(table: Table, game: Game) -> None:
    seats = game.rules.seats
    own = set(range(len(game.plays))).difference(game.stood_in)
    played = {(game.dealer + 1 + ply) % seats for ply in own}
    for seat, occupant in table.seated():
        occupant.deals_missed = 0 if seat in played else occupant.deals_missed + 1
    for capture in game.deal.captures:
        if capture.bonus and capture.ply in own and (scorer := table.chairs[capture.seat].occupant):
            scorer.pistis += 1


def _end_game(change: Change, game: Game) -> None:
    table = change.table
    if not table.guided:
        change.report(
            GameEnded(
                id=game.id,
                at=change.now,
                options=table.options,
                seats=_participants(table),
                totals=list(game.match.totals),
                winner=game.match.leader,
                pistis=[chair.occupant.pistis if chair.occupant else 0 for chair in table.chairs],
                deals=[line.deal for line in game.sheet],
            )
        )
    change.enter("finished")
    for seat, chair in enumerate(table.chairs):
        chair.wins += game.rules.side_of(seat) == game.match.leader
        if chair.occupant and chair.occupant.left:
            unseat(change, seat, "left")
        elif chair.occupant:
            chair.occupant.held = False


def _participants(table: Table) -> list[Participant | None]:
    occupants = (chair.occupant for chair in table.chairs)
    return [Participant(player=o.player.id, since=o.since) if o else None for o in occupants]
