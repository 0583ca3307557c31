"""Friends, blocks, reports and moderation, across two gateways."""

import json

import httpx
import pytest

from pisti_client import Refusal
from pisti_protocol.base import new_id
from pisti_protocol.friends import Delivery, TableChoice
from pisti_protocol.from_browser import PlayNow, Say
from pisti_protocol.internal import to_club
from pisti_protocol.internal.calls import Nothing
from pisti_protocol.moderation import Act, Figures, Log, NewReport, Notice, Reports
from pisti_protocol.to_browser import Chat, ContactsChanged, Invited, Welcome
from tests.services.games import history_of, host, refusal, signed_up
from tests.sites import admin, close_every_table, eventually, nats_of, running_site


@pytest.fixture(scope="module")
async def site(tmp_path_factory):
    settings = {"play_now_seconds": 600, "contact": "usta@pisti.test"}
    async with running_site(tmp_path_factory.mktemp("site"), {"gateway": 2}, **settings) as own:
        yield own


async def say(client, text, *readers):
    await client.send(Say(room="lobby", id=(line := new_id()), text=text))
    for reader in (client, *readers):
        await reader.expect(Chat, lambda chat: any(each.id == line for each in chat.lines))
    return line


async def in_lobby(connect, site):
    """One at each gateway."""
    people = [await connect(url=url) for url in site.urls]
    for client in people:
        await client.watch_lobby()
    return people


async def test_a_guest_accepts_is_seen_here_and_is_invited_wherever_they_look(connect, site):
    owner, friend = await host(connect, "HHH", private=True), await connect(url=site.urls[1])

    def invite():
        return owner.account.request(
            "POST", f"me/friends/{friend.player.id}/invite", Delivery, TableChoice(table=owner.view.table.id)
        )

    await owner.account.befriend(friend.player.id)
    await friend.expect(ContactsChanged)
    assert (await friend.account.me()).friend_requests == 1
    assert await refusal(invite()) == "not_friends"
    await friend.account.befriend(owner.player.id)

    async def shown_here():
        return [(c.player, c.relation, c.here) for c in await owner.account.contacts()] == [
            (friend.player, "friend", True)
        ]

    await eventually(shown_here)
    assert (await invite()).here
    invited = await friend.expect(Invited)
    assert (await friend.watch(invited.table, invited.key)).table.id == owner.view.table.id

    await friend.account.block(owner.player.id)
    assert await refusal(invite()) == "not_friends"
    assert await owner.account.contacts() == []


async def test_a_block_stops_lines_on_every_device_and_play_now_keeps_the_two_apart(connect, site):
    await close_every_table(site)
    blocker, pest = await in_lobby(connect, site)
    await blocker.account.block(pest.player.id)
    await blocker.expect(ContactsChanged)
    await say(pest, "unwanted")
    other_device = await connect(blocker.account.cookie, site.urls[1])
    await other_device.watch_lobby()
    await other_device.expect(Chat, lambda chat: chat.history)
    await say(blocker, "later", pest, other_device)
    assert not any("unwanted" in frame for frame in blocker.frames + other_device.frames)

    for order in ((blocker, pest), (pest, blocker)):
        tables = [(await client.take_seat(PlayNow())).table.id for client in order]
        assert tables[0] != tables[1]
        assert (await (await connect()).take_seat(PlayNow())).table.id in tables
        await close_every_table(site)


async def test_a_moderator_takes_a_report_to_a_ban_and_the_banned_can_still_export_and_delete(connect, site):
    reader, abuser = await in_lobby(connect, site)
    moderator = await connect()
    username = await signed_up(moderator.account)
    assert (await admin(site, "grant", username.lower())).exit_code == 0

    def act(kind, **fields):
        return moderator.account.request(
            "POST", "mod/acts", Nothing, Act(kind=kind, player=abuser.player.id, **fields)
        )

    await abuser.account.rename("Kabadayı")
    await abuser.expect(Welcome)
    line, other = await say(abuser, "an insult", reader), await say(abuser, "a remark", reader)
    await reader.account.request(
        "POST", "reports", Nothing, NewReport(kind="line", player=abuser.player.id, line=line)
    )
    await act("remove_line", line=line)
    assert (await reader.expect(Chat, lambda chat: chat.erased)).erased_line == line
    assert [
        row.split("\t")[-1]
        for row in (await admin(site, "chat")).stdout.splitlines()
        if abuser.player.id in row
    ] == [other]

    await act("mute", reason="Be civil", minutes=5)
    assert await abuser.expect(Notice) == Notice(kind="mute", reason="Be civil", seconds=300)
    await act("ban", reason="Insults")
    assert (await reader.expect(Chat, lambda chat: chat.erased)).erased_line is None
    with pytest.raises(Refusal) as banned:
        await abuser.until(lambda _: False)
    assert (banned.value.code, banned.value.reason) == ("banned", "Insults")
    assert [notice.kind for notice in (await abuser.account.me()).sanctions] == ["ban", "mute"]
    await act("reset_name")

    (report,) = (await moderator.account.request("GET", "mod/reports", Reports)).reports
    assert (report.name, [quote.text for quote in report.evidence]) == ("Kabadayı", ["an insult", "a remark"])
    assert report.now.name != "Kabadayı"
    assert "an insult" in (await admin(site, "reports")).stdout
    log = await moderator.account.request("GET", "mod/log", Log)
    assert [entry.kind for entry in log.entries if entry.moderator] == [
        "reset_name",
        "ban",
        "mute",
        "remove_line",
    ]
    assert (await moderator.account.request("GET", "mod/figures", Figures)).here >= 1

    async with httpx.AsyncClient(base_url=site.url, headers=abuser.account.headers) as web:
        exported = (await web.get("/api/me/export")).json()
        assert (await web.get("/api/privacy")).json()["contact"] == "usta@pisti.test"
    assert [len(exported[part]) for part in ("reports_about", "sanctions", "moderation")] == [1, 2, 4]
    assert not any(who.player.id in json.dumps(exported) for who in (reader, moderator))
    assert (await abuser.account.delete()).id != abuser.player.id
    assert "Kabadayı" not in (await admin(site, "reports")).stdout + (await admin(site, "log")).stdout

    assert (await admin(site, "revoke", username)).exit_code == 0
    assert await refusal(act("mute")) == "not_moderator"


async def test_the_operator_exports_and_erases_a_player_and_no_hash_is_exported(connect, site):
    player = await host(connect, "C")
    deal = (await player.play_deal()).table.game.deal.id
    await history_of(player)
    await player.account.review(deal, 0)
    await player.watch_lobby()
    await say(player, "merhaba")
    username = await signed_up(player.account)

    text = (await admin(site, "export", username)).stdout
    exported = json.loads(text)
    (game,) = exported["games"]
    assert (game["records"][0]["id"], game["reviews"][0]["deal"]) == (deal, deal)
    assert [(line["text"], line["address"]) for line in exported["chat"]] == [("merhaba", "127.0.0.1")]
    assert exported["account"][0]["username"] == username
    assert "argon2" not in text

    assert (await admin(site, "erase", username)).exit_code == 0
    assert await refusal(player.until(lambda _: False)) == "no_session"
    assert "a player's id or a username" in (await admin(site, "export", username)).output


async def test_those_who_share_a_muted_address_are_told_that_it_is_the_network(connect, site):
    abuser, bystander = await connect(), await connect()
    await abuser.watch_lobby()
    await say(abuser, "an insult")
    act = Act(kind="mute", player=abuser.player.id, reason="Insults", address_too=True)
    async with nats_of(site) as bus:
        for minutes in (5, 0):
            ask = to_club.Moderate(
                moderator=None, id=new_id(), act=act.model_copy(update={"minutes": minutes})
            )
            await bus.request(to_club.MODERATE.subject, ask.to_bytes(), 10)

            async def told(muted=bool(minutes)):
                notices = [(await each.account.me()).sanctions for each in (abuser, bystander)]
                shown = [(notice.reason, notice.network) for own in notices for notice in own]
                return shown == [("Insults", False), (None, True)] * muted

            await eventually(told)
