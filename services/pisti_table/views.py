"""What leaves a table, copied field by field from its state so that nothing hidden can slip out."""

from dataclasses import replace

from pisti_protocol.envelope import private_line, seal
from pisti_protocol.news import TableChanged, Tenancy
from pisti_protocol.views import (
    CaptureView,
    ChairView,
    ClockView,
    DealResult,
    DealView,
    GameView,
    Played,
    SideView,
    TableView,
    You,
)
from pisti_rules import CLOSED_CARDS, Deal, captured_cards, closed_cards_seen, score
from pisti_table.chairs import wants
from pisti_table.change import Change, Drawn
from pisti_table.menu import may_fill
from pisti_table.state import Game, Occupant, Table
from pisti_table.waits import wait_length


def envelope(change: Change, worker: str, *, with_events: bool) -> bytes:
    table = change.table
    drawn = change.drawn = _draw(change)
    view = TableView(
        id=table.id,
        version=table.version,
        phase=table.phase,
        host=table.host,
        options=table.options,
        chairs=drawn.chairs,
        guided=table.guided,
        paused=table.paused_since is not None,
        change_partners=table.change_partners,
        clock=_clock(change),
        game=_game(table.game) if table.game else None,
    )
    events = change.events if with_events else []
    return seal(view, events, drawn.lines.values(), worker, table.invite.key if table.invite else "")


def _draw(change: Change) -> Drawn:
    """A plain play changes no chair, and only its own seat's hand unless it brings new packets."""
    table, drawn = change.table, change.drawn
    match change.events:
        case [Played(seat=seat)] if drawn and not change.beyond_progress:
            if (occupant := table.chairs[seat].occupant) and not occupant.gone:
                drawn.lines[seat] = _private_line(table, seat, occupant)
            return drawn
    return Drawn(_chairs(table), {seat: _private_line(table, seat, o) for seat, o in table.seated()})


def _private_line(table: Table, seat: int, occupant: Occupant) -> bytes:
    deal = table.game.deal if table.game else None
    you = You(
        seat=seat,
        occupancy=occupant.occupancy,
        hand=list(deal.hands[seat]) if deal else [],
        closed=list(closed_cards_seen(deal, seat)) if deal else [],
        invite=table.invite,
        may_fill=may_fill(table, seat),
    )
    return private_line(occupant.player.id, you)


def listing(table: Table) -> TableChanged:
    return TableChanged(
        table=table.id,
        version=table.version,
        phase=table.phase,
        options=table.options,
        chairs=[replace(chair, ready=False) for chair in _chairs(table)],
        tenancies=[
            Tenancy(player=o.player.id, occupancy=o.occupancy, since=o.asked, granted=o.since, left=o.left)
            for _, o in table.seated()
        ],
        invite=table.invite,
        wants=wants(table),
        opened=table.opened,
        guided=table.guided,
    )


def capture_view(deal: Deal) -> CaptureView | None:
    """The latest capture."""
    if not deal.captures:
        return None
    capture = deal.captures[-1]
    closed = CLOSED_CARDS if len(deal.captures) == 1 else 0
    return CaptureView(seat=capture.seat, cards=list(capture.cards), closed=closed, bonus=capture.bonus)


def _chairs(table: Table) -> list[ChairView]:
    return [
        ChairView(
            kind=chair.kind,
            player=occupant.player,
            away=occupant.gone or occupant.away_since is not None,
            held=occupant.held,
            left=occupant.left,
            replaceable=table.replaceable(seat),
            ready=occupant.ready,
            wins=chair.wins,
        )
        if (occupant := chair.occupant)
        else ChairView(kind=chair.kind, wins=chair.wins)
        for seat, chair in enumerate(table.chairs)
    ]


def _clock(change: Change) -> ClockView | None:
    table = change.table
    length = wait_length(table, change.settings)
    if length is None:
        return None
    until = change.now if table.paused_since is None else table.paused_since
    elapsed = max(0, until - table.wait_since)
    return ClockView(remaining_ms=max(0, length - elapsed), total_ms=length)


def _game(game: Game) -> GameView:
    deal, over = game.deal, game.deal.over
    pistis: list[list[str]] = [[] for _ in range(game.rules.sides)]
    for capture in deal.captures:
        if capture.bonus:
            pistis[game.rules.side_of(capture.seat)].append(capture.cards[-1])
    view = DealView(
        id=game.deal_id,
        number=len(game.sheet) + (not over),
        commit=game.commit,
        dealer=deal.dealer,
        turn=None if over else deal.turn,
        hands=[len(hand) for hand in deal.hands],
        stock=deal.stock,
        open=deal.open,
        buried=list(deal.buried),
        plays=list(deal.plays),
        pile=[] if over else list(deal.pile),
        closed=0 if deal.captures else CLOSED_CARDS,
        sides=[
            SideView(cards=len(cards), pistis=scored)
            for cards, scored in zip(captured_cards(deal), pistis, strict=True)
        ],
        last_capture=capture_view(deal),
        result=DealResult(sides=list(score(deal)), record=game.record) if over else None,
    )
    winner = game.match.leader if game.match.over else None
    return GameView(id=game.id, deal=view, sheet=game.sheet, totals=list(game.match.totals), winner=winner)
