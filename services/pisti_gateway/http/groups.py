"""The API of groups."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Depends, Header, Path, Request, Response

from pisti_gateway.access.door import Caller
from pisti_gateway.access.limits import Limits
from pisti_gateway.access.sanctions import Sanctions
from pisti_gateway.http import standings_files as files
from pisti_gateway.http.description import OPEN, file_of
from pisti_gateway.http.guard import Admitted
from pisti_gateway.http.inviting import own_table
from pisti_gateway.http.languages import language_of
from pisti_protocol import groups
from pisti_protocol.base import Id, Key, new_id
from pisti_protocol.errors import Refusal
from pisti_protocol.internal import to_club_groups as club
from pisti_protocol.internal import to_lobby
from pisti_protocol.internal.calls import AboutPlayer, Nothing
from pisti_runtime.bus import Bus

LinkKey = Annotated[Key | None, Header(alias=groups.KEY_HEADER, description="For someone who is no member")]
SeasonNumber = Annotated[int, Path(ge=1, le=10_000)]
_LOBBY_SECONDS = 1


async def _about(group: Id, caller: Admitted, key: LinkKey = None) -> club.AboutGroup:
    return club.AboutGroup(group=group, reader=caller.id, key=key)


About = Annotated[club.AboutGroup, Depends(_about)]


def routes(bus: Bus, limits: Limits, sanctions: Sanctions) -> APIRouter:
    """No change is sent twice, since a late copy could undo the next."""
    router = APIRouter(tags=["groups"])

    def acting(caller: Caller) -> str:
        player = caller.require().identity.id
        limits.approach(player, caller.address)
        return player

    @router.post("/groups", summary="Found a group, or keep a private table as one")
    async def found_group(new: groups.NewGroup, caller: Admitted) -> groups.GroupAdmission:
        me = caller.require().identity.player
        sanctions.check_mute(me.id, caller.address)
        limits.edit(me.id, caller.address)
        limits.new_groups.spend(caller.address)
        ask = club.Found(group=new_id(), founder=me, new=new)
        if new.table:
            table = await own_table(bus, me, new.table)
            if not table.invite:
                raise Refusal("wrong_phase", "only a private table can be kept")
            ask.present = [chair.player for chair in table.chairs if chair.player and not chair.left]
        return await bus.call(club.FOUND, ask)

    @router.get("/me/groups", summary="List the player's groups, and who is at their tables")
    async def own_groups(caller: Admitted) -> groups.OwnGroups:
        listed = await bus.call(club.LIST, AboutPlayer(player=caller.require().identity.id))
        await _add_tables(bus, listed.own.groups, listed, with_keys=True)
        return listed.own

    @router.get("/groups/{group}", summary="Read a group, as a member or with its key", openapi_extra=OPEN)
    async def read_group(about: About) -> groups.Group:
        shown = await bus.call(club.SHOW, about)
        await _add_tables(bus, [shown.group], shown, with_keys=bool(shown.group.role))
        return shown.group

    @router.patch("/groups/{group}", summary="Change a group's name, notice or usual setup, as a keeper")
    async def change_group(group: Id, change: groups.GroupChange, caller: Admitted) -> Nothing:
        player = acting(caller)
        if change.name or change.notice:
            sanctions.check_mute(player, caller.address)
        return await bus.call(
            club.CHANGE, club.Change(group=group, player=player, change=change), resend=False
        )

    @router.post("/groups/{group}/replace", summary="Replace a group's link and its tables', as a keeper")
    async def replace_group_link(group: Id, caller: Admitted) -> Nothing:
        return await bus.call(
            club.REPLACE_LINK, club.ByMember(group=group, player=acting(caller)), resend=False
        )

    @router.put("/groups/{group}/membership", summary="Join a group, with its key")
    async def join_group(group: Id, caller: Admitted, key: LinkKey = None) -> Nothing:
        acting(caller)
        ask = club.Join(group=group, player=caller.require().identity.player, key=key)
        return await bus.call(club.JOIN, ask, resend=False)

    @router.delete("/groups/{group}/membership", summary="Leave a group")
    async def leave_group(group: Id, caller: Admitted) -> Nothing:
        return await bus.call(club.LEAVE, club.ByMember(group=group, player=acting(caller)), resend=False)

    @router.get("/groups/{group}/members", summary="List a group's members", openapi_extra=OPEN)
    async def group_members(about: About) -> groups.Members:
        return await bus.call(club.MEMBERS, about)

    @router.put("/groups/{group}/members/{player}", summary="Remove a member, or give them another role")
    async def set_role(group: Id, player: Id, choice: groups.RoleChoice, caller: Admitted) -> Nothing:
        ask = club.SetRole(group=group, player=acting(caller), other=player, role=choice.role)
        return await bus.call(club.SET_ROLE, ask, resend=False)

    @router.get("/groups/{group}/yazboz", summary="Read a group's scores", openapi_extra=OPEN)
    async def yazboz(about: About) -> groups.Yazboz:
        return await bus.call(club.YAZBOZ, about)

    @router.get("/groups/{group}/seasons/{number}", summary="Read a season's table", openapi_extra=OPEN)
    async def season(about: About, number: SeasonNumber) -> groups.Season:
        return await bus.call(club.SEASON, club.AboutSeason(**vars(about), number=number))

    @router.get(
        "/groups/{group}/seasons/{number}/standings.csv",
        summary="Download a season's table as CSV",
        openapi_extra=OPEN | files.LANGUAGE,
        **file_of(files.CSV),
    )
    async def season_csv(about: About, number: SeasonNumber, request: Request) -> Response:
        sheet = files.of_season(await season(about, number), language_of(request))
        return files.as_csv(sheet, f"season-{number}")

    @router.get(
        "/groups/{group}/seasons/{number}/standings.xlsx",
        summary="Download a season's table for Excel",
        openapi_extra=OPEN | files.LANGUAGE,
        **file_of(files.XLSX),
    )
    async def season_xlsx(about: About, number: SeasonNumber, caller: Admitted, request: Request) -> Response:
        limits.workbooks.spend(caller.address)
        sheet = files.of_season(await season(about, number), language_of(request))
        return await asyncio.to_thread(files.as_xlsx, sheet, f"season-{number}")

    @router.post("/groups/{group}/seasons/{number}/close", summary="Close a season, as a keeper")
    async def close_season(group: Id, number: SeasonNumber, caller: Admitted) -> Nothing:
        ask = club.CloseSeason(group=group, player=acting(caller), number=number)
        return await bus.call(club.CLOSE_SEASON, ask)

    return router


async def _add_tables(
    bus: Bus, shown: Sequence[groups.OwnGroup], ways: club.Ways, *, with_keys: bool
) -> None:
    """Without the lobby, the rest of a group can still be read."""
    if not (tables := [table for keys in ways.keys.values() for table in keys]):
        return
    found: list[to_lobby.TableSummary] = []
    with suppress(Refusal):
        ask = to_lobby.AboutTables(tables=tables)
        found = (await bus.call(to_lobby.SUMMARIES, ask, seconds=_LOBBY_SECONDS)).tables
    for group in shown:
        keys = ways.keys[group.id]
        group.tables = [
            groups.GroupTable(
                table=each.table,
                key=keys[each.table] if with_keys else None,
                phase=each.phase,
                chairs=each.chairs,
            )
            for each in found
            if each.table in keys and ways.apart.isdisjoint(held.player for held in each.occupancies)
        ]
