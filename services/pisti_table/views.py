"""What players and the lobby are shown of a table. The rules say what is seen of the cards."""

from pisti_protocol.internal.to_lobby import Occupancy, TableSummary
from pisti_protocol.views import (
    ChairView,
    ClockView,
    DealResult,
    DealView,
    GameView,
    Latecomer,
    TableView,
    TeaBreakView,
    You,
)
from pisti_rules import Deal, own_cards, public_view, score
from pisti_table.domain import play_now
from pisti_table.domain.change import Change, ms
from pisti_table.domain.clocks import hosts_chair, wait_length
from pisti_table.domain.menu import may_fill
from pisti_table.domain.removal import readmissible
from pisti_table.domain.seating import wants
from pisti_table.domain.state import Game, Table, tally_key


def table_view(change: Change) -> TableView:
    table, game = change.table, change.table.game
    return TableView(
        id=table.id,
        version=table.version,
        phase=table.phase,
        host=table.host,
        options=table.options,
        chairs=_chairs(table),
        guided=(game or table).spec.coached,
        occasion=table.spec.occasion,
        group=table.group,
        drop_in=table.spec.drop_in,
        paused=table.clock.paused_since is not None,
        tea_break=_tea_break(change),
        stands=table.stands,
        change_partners=bool(table.rotations),
        terms=table.terms,
        removed=[player for player in table.removed if player not in table.removed_in_private],
        lapsed=table.lapsed,
        clock=_clock(change),
        countdown=_countdown(change),
        hosts_chair=_hosts_chair(change),
        game=_game(game) if game else None,
    )


def own_views(table: Table) -> dict[str, You]:
    """By seated player."""
    views = {}
    for seat, occupant in table.seated():
        hand, closed, face_down = own_cards(table.game.deal, seat) if table.game else ([], [], [])
        views[occupant.player.id] = You(
            seat=seat,
            occupancy=occupant.occupancy,
            hand=hand,
            closed=closed,
            face_down=face_down,
            # Someone who is removed plays the game out, and the new key is there to keep them out.
            invite=None if occupant.player.id in table.removed else table.invite,
            may_fill=may_fill(table, seat),
            by_play_now=occupant.by_play_now,
            promised=occupant.cards_by is not None and not table.in_game,
            quick=occupant.quick,
            latecomer=_latecomer(table.game, seat) if table.game and table.in_game else None,
            hurried=occupant.hurried,
            changed=occupant.changed,
            new_host=table.new_host and seat == table.host,
            may_readmit=readmissible(table) if seat == table.host and not table.in_game else [],
        )
    return views


def catch_up(view: TableView, change: Change) -> None:
    """Make the view from before a change into the one after it, if it was `only_moves`."""
    game = change.table.game
    assert game
    assert view.game
    view.version, view.clock = change.table.version, _clock(change)
    view.tea_break, view.stands = _tea_break(change), change.table.stands
    vars(view.game.deal).update(vars(public_view(game.deal)))


def catch_up_own(you: You, deal: Deal) -> bool:
    """Likewise for a player's own view. Returns whether it has changed."""
    cards = own_cards(deal, you.seat)
    if cards == (you.hand, you.closed, you.face_down):
        return False
    you.hand, you.closed, you.face_down = cards
    return True


def _latecomer(game: Game, seat: int) -> Latecomer | None:
    computer, deal = game.stints[seat].computer, game.deal
    # Nobody knows how many turns a match has to come.
    if computer is None or game.spec.options.target:
        return None
    missed = deal.movers[: game.stint_in(seat).first].count(seat)
    return Latecomer(computer=computer, counts=2 * missed <= deal.movers.count(seat) + deal.moves_left(seat))


def summary(table: Table) -> TableSummary:
    # The lobby has nothing to give up for those whose round is over. Vacating a whole tournament's old chairs
    # as its next round starts would cost several times as much as seating it.
    seated = table.seated() if table.in_game or not table.spec.reserved else ()
    return TableSummary(
        table=table.id,
        version=table.version,
        phase=table.phase,
        options=table.options,
        chairs=_chairs(table, show_ready=False),
        occupancies=[
            Occupancy(
                id=o.occupancy,
                player=o.player.id,
                account=o.account,
                asked=o.asked,
                since=o.since,
                left=o.left,
                promised=o.cards_by is not None,
                moving_since=o.moving_since,
                moved_from=o.moved_from,
            )
            for _, o in seated
        ],
        named=sorted(table.known()),
        invite=table.invite,
        sealed=table.spec.sealed,
        wants=wants(table),
        prospect=play_now.prospect(table),
        drop_in=table.spec.drop_in,
        merging=play_now.is_merging(table),
        host=host.id if (host := table.chairs[table.host].player) else None,
        removed=table.removed,
        opened=table.opened,
        binds=table.in_game and table.spec.binds,
        at_stake=bool(table.game and table.in_game and (table.game.spec.rated or table.spec.contest)),
    )


def _game(game: Game) -> GameView:
    deal, dealing = game.deal, game.dealing
    over = deal.over
    return GameView(
        id=game.id,
        rated=game.spec.rated,
        deal=DealView(
            **vars(public_view(deal)),
            id=dealing.id,
            number=len(game.sheet) + (not over),
            commit=dealing.commit,
            result=DealResult(sides=list(score(deal)), record=game.record) if over else None,
        ),
        sheet=game.sheet,
        totals=list(game.match.totals),
        winner=game.result.winner if game.result else None,
        result=game.result,
    )


def _clock(change: Change) -> ClockView | None:
    clock, length = change.table.clock, wait_length(change.table, change.timing)
    if length is None:
        return None
    elapsed = max(0, (change.now if clock.paused_since is None else clock.paused_since) - clock.since)
    return ClockView(remaining_ms=max(0, length - elapsed), total_ms=length)


def _tea_break(change: Change) -> TeaBreakView | None:
    clock = change.table.clock
    if clock.tea_break_by is None or clock.paused_since is None:
        return None
    length = ms(change.timing.pause_seconds)
    remaining = max(0, clock.paused_since + length - change.now)
    return TeaBreakView(seat=clock.tea_break_by, clock=ClockView(remaining_ms=remaining, total_ms=length))


def _hosts_chair(change: Change) -> ClockView | None:
    kept = hosts_chair(change.table, change.timing, change.now)
    return ClockView(remaining_ms=kept[0], total_ms=kept[1]) if kept else None


def _countdown(change: Change) -> ClockView | None:
    end = play_now.countdown_end(change.table)
    if end is None or change.table.awaits_move:
        return None
    remaining = max(0, end - change.now)
    return ClockView(remaining_ms=remaining, total_ms=max(remaining, ms(change.timing.play_now_seconds)))


def _chairs(table: Table, *, show_ready: bool = True) -> list[ChairView]:
    return [
        ChairView(
            kind="human",
            player=occupant.player,
            away=occupant.gone or occupant.away_since is not None,
            held=occupant.held,
            left=occupant.left,
            walked_out_on=bool(table.game and occupant.player.id in table.game.left_alone),
            replaceable=occupant.held and table.replaceable(seat),
            ready=show_ready and occupant.ready,
            wins=table.tally.get(occupant.player.id, 0),
        )
        if (occupant := chair.occupant)
        else ChairView(
            kind=chair.kind,
            computer=chair.computer,
            step=table.step_in(chair),
            replaceable=table.replaceable(seat),
            wins=table.tally.get(tally_key(chair), 0),
        )
        for seat, chair in enumerate(table.chairs)
    ]
