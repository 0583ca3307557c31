"""People sitting down, moving and getting up."""

from pisti_protocol.errors import Refusal
from pisti_protocol.internal.to_table import SeatPlayer
from pisti_protocol.views import Joined, Unseated, UnseatingCause
from pisti_rules import Rules
from pisti_table.domain import result
from pisti_table.domain.change import Change, ms
from pisti_table.domain.invitation import is_inviter
from pisti_table.domain.moves import start_turn, take_over
from pisti_table.domain.spec import Spec
from pisti_table.domain.state import Chair, Clock, Occupant, RemovedGuest, Table

EXPECTED_MS = 4000
_REMEMBERED = 32
# For people who are moved together to arrive before the cards do.
_REGROUPING_MS = 1000


def new_table(request: SeatPlayer, now: int, closed_at: int = 0) -> Table:
    chairs = [Chair() for _ in range(4)]
    host = request.chair or 0
    table = Table(
        id=request.table, opened=now, phase_since=now, clock=Clock(since=now), host=host, chairs=chairs
    )
    if kept := request.invitation:
        table.chairs = [Chair(computer=chair.computer) for chair in kept.empty_chairs()]
        table.phase, table.spec = "waiting", Spec(options=kept.setup.options)
        table.invitation, table.filled = kept.model_copy(update={"removed_guests": []}), kept.filled
        table.removed, table.removed_guests = list(kept.removed), list(map(RemovedGuest, kept.removed_guests))
        # Above those of every earlier sitting, whose messages may still be on their way.
        table.version = max(now, closed_at)
        table.begin_period()
    return table


def sit(change: Change, request: SeatPlayer) -> None:
    table, player = change.table, request.player
    if found := table.find(player.id):
        if request.by_play_now and found[1].left:
            raise Refusal("chair_taken", "you have left this game")
        if request.asked and request.asked > found[1].asked:
            found[1].asked = request.asked
            change.relist()
        return
    use_ticket(table, request)
    _check_welcome(change, request)
    seat = _chair_for(table, request.chair)
    if table.phase == "choosing" and seat != table.host:
        raise Refusal("host_choosing", "the host has not chosen the line-up yet")
    if table.in_game:
        _take_over_seat(change, seat, request)

    occupant = Occupant(
        player=player,
        account=request.account,
        occupancy=request.ticket,
        since=change.now,
        asked=request.asked or change.now,
        by_play_now=request.by_play_now,
        moved_from=request.moved_from,
        displaced=table.chairs[seat].computer,
        expected_until=change.now + EXPECTED_MS,
        ready=table.phase != "playing",
    )
    if not (change.opened or table.in_game or table.spec.drop_in):
        change.newcomer = player
    if change.opened or is_inviter(table, player.id):
        table.host = seat
        table.new_host = bool(table.invitation and not table.group) and not is_inviter(table, player.id)
        table.forget_removals([player.id])
    table.chairs[seat] = Chair(occupant=occupant)
    if change.opened and table.filled and table.full:
        # The link was sent to friends, so the first to come may want to wait for them.
        occupant.ready = False
    table.lapsed.pop(player.id, None)
    if not table.in_game and (request.by_play_now or table.spec.drop_in):
        waited = request.moved_from is not None
        occupant.cards_by = change.now + (_REGROUPING_MS if waited else ms(change.timing.play_now_seconds))
    if table.phase == "finished":
        mark_ready(change, occupant)
    elif table.phase == "waiting":
        table.clock.since = change.now
    elif table.chair_in_turn is table.chairs[seat]:
        start_turn(change, 1)
    change.invitation_used = True
    change.relist()


def use_ticket(table: Table, request: SeatPlayer) -> None:
    if request.ticket in table.tickets:
        raise Refusal("stale", "that request for a seat was already used")
    table.tickets = [*table.tickets, request.ticket][-_REMEMBERED:]


def _check_welcome(change: Change, request: SeatPlayer) -> None:
    table, player = change.table, request.player.id
    if player in table.removed and not is_inviter(table, player):
        raise Refusal("removed", "the host removed you from this table")
    lacks_key = table.invite and request.key != table.invite.key and player not in table.lapsed
    if lacks_key or table.spec.sealed:
        raise Refusal("private_table", "this table is private")
    if _hosts(table) & request.blocked_by and not is_inviter(table, player):
        # Nobody is told that they are blocked.
        raise _chair_taken()
    if request.by_play_now and not change.opened and not wants(table):
        raise Refusal("chair_taken", "this table takes nobody from Play now")
    if request.player.engine and (table.in_game or table.spec.drop_in or not any(table.people())):
        raise Refusal("people_only", "an engine sits only at a host's table, before a game")


def _hosts(table: Table) -> set[str]:
    """An invitation's table is its inviter's too. One of Play now's own is that of all who sit there."""
    hosts = {o.player.id for seat, o in table.seated() if seat == table.host or table.spec.drop_in}
    return hosts | {table.invitation.host} if table.invitation and table.invitation.host else hosts


def _take_over_seat(change: Change, seat: int, request: SeatPlayer) -> None:
    table, game, chair = change.table, change.table.game, change.table.chairs[seat]
    assert game
    if table.phase == "playing":
        if any(stint.player and stint.player.id == request.player.id for stint in game.stints):
            raise Refusal("chair_taken", "you have seen another hand of this deal")
        # Someone who asked for a whole game is not moved to one that would not count for them.
        if request.moved_from and game.deal.moves_left(seat) < game.deal.movers.count(seat):
            raise Refusal("chair_taken", "this deal is more than half over")
    result.hand_seat_on(game, seat, request.player)
    if chair.player:
        change.show(Unseated(player=chair.player.id, cause="replaced"))
    change.show(Joined(seat=seat, computer=chair.computer))


def wants(table: Table) -> int:
    """How many people "Play now" may bring: to its own tables, and to hosts who wait for a standard game."""
    options = table.options
    present = [o for _, o in table.seated() if not o.absent]
    with_engine = any(occupant.player.engine for _, occupant in table.seated())
    if options.private or with_engine or not present:
        return 0
    if table.spec.drop_in:
        return sum(_open_to_newcomer(table, seat) for seat in range(len(table.chairs)))
    standard = options.deal_rules() == Rules() and options.target is None
    someone_waits = any(occupant.ready for occupant in present) and not table.host_away
    if table.phase in ("waiting", "finished") and standard and someone_waits and not table.removed:
        return sum(chair.free for chair in table.chairs)
    return 0


def _open_to_newcomer(table: Table, seat: int) -> bool:
    chair = table.chairs[seat]
    return chair.free or (table.replaceable(seat) and (not chair.occupant or table.phase == "between"))


def _chair_for(table: Table, wanted: int | None) -> int:
    # A free chair comes before a computer's, and a result's winners stay in sight for as long as they can.
    ended = table.game.result if table.game else None
    winners = {stint.computer for stint in ended.stints if stint.outcome == "won"} if ended else set()
    chairs = table.chairs
    for seat in sorted(range(len(chairs)), key=lambda n: (not chairs[n].free, chairs[n].computer in winners)):
        if wanted in (seat, None) and _open_to_newcomer(table, seat):
            return seat
    if wanted is not None and wanted >= len(table.chairs):
        raise Refusal("chair_taken", f"this table has only {len(table.chairs)} chairs")
    if wanted is not None and table.replaceable(wanted):
        raise Refusal("wrong_phase", "that seat can be taken only between two deals")
    raise _chair_taken()


def _chair_taken() -> Refusal:
    return Refusal("chair_taken", "that chair is taken")


def mark_ready(change: Change, occupant: Occupant) -> None:
    table = change.table
    if not table.in_game and not any(o.ready for _, o in table.seated() if o is not occupant):
        table.clock.since = change.now
    occupant.ready, occupant.changed = True, []
    if table.spec.drop_in and not table.in_game and occupant.cards_by is None:
        # The others get the time to read the result.
        wait = change.timing.score_sheet_seconds if table.game else change.timing.play_now_seconds
        occupant.cards_by = change.now + ms(wait)
    # The lobby does not show who is ready, but that decides what "Play now" makes of the table.
    if not table.full or table.spec.drop_in:
        change.relist()
    change.show()


def move(change: Change, seat: int, to: int) -> None:
    change.require_phase("waiting", "finished")
    table = change.table
    if to == seat:
        return
    _chair_for(table, to)
    table.chairs[seat], table.chairs[to] = table.chairs[to], table.chairs[seat]
    if table.host == seat:
        table.host = to
    change.relist()


def leave(change: Change, player: str, occupancy: str, *, for_good: bool) -> None:
    """In a game the computer holds the seat; otherwise the chair is free again."""
    table = change.table
    found = table.find(player)
    if not found or found[1].occupancy != occupancy:
        return
    seat, occupant = found
    if not table.in_game:
        unseat(change, seat, "moved" if for_good else "left")
        return
    occupant.left, occupant.ready = True, False
    occupant.gone = for_good or (table.spec.sealed and not table.spec.reserved) or not table.spec.binds
    take_over(change, seat, occupant, "left")
    change.relist()
    find_host(change)


def unseat(change: Change, seat: int, cause: UnseatingCause) -> None:
    table, occupant = change.table, change.table.chairs[seat].occupant
    assert occupant
    returns = table.spec.drop_in and all(chair.computer != occupant.displaced for chair in table.chairs)
    table.chairs[seat] = Chair(computer=occupant.displaced if returns else None)
    if cause == "away" or cause == "slow":
        table.lapsed[occupant.player.id] = cause
        table.lapsed = dict(list(table.lapsed.items())[-_REMEMBERED:])
    change.relist(Unseated(player=occupant.player.id, cause=cause))
    find_host(change)


def find_host(change: Change) -> None:
    """If the host is gone, the next person in order of play hosts, preferring one who is present."""
    table = change.table
    seated = dict(table.people())
    if not seated:
        if not (table.spec.reserved and table.in_game):
            change.close()
    elif table.host not in seated:
        table.new_host = not table.spec.sealed
        table.host = min(
            seated,
            key=lambda seat: (seated[seat].away_since is not None, (seat - table.host) % len(table.chairs)),
        )
