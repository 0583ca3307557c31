"""A result belongs to the game, not to whoever sits there now."""

import re

from playwright.async_api import expect

from pisti_protocol import from_browser as asked
from tests.journeys.past import address, open_table, twin_of, visit_as
from tests.journeys.visitor import PHONE
from tests.services import games
from tests.sites import close_every_table

REGULARS = ["Cezve", "Fincan", "Demlik", "Semaver"]


async def test_results(visit, connect, site):
    newcomer = await visit(None, size=PHONE)
    await taking_or_moving_to_the_winners_chair_wins_nothing(newcomer, visit, connect)
    ayse = await twin_of(newcomer, connect)
    await someone_who_left_is_told_that_they_abandoned_the_game(newcomer, ayse, connect)
    await a_match_keeps_its_sheet_and_its_leaver_when_the_host_picks_one_deal(newcomer, ayse, connect)
    await newcomer.close()

    player = await games.host(connect, "CCC")
    me = await visit_as(player, visit, None)
    await a_computer_keeps_its_name_face_and_tally_when_partners_change(me, player)
    await a_game_that_the_operator_closes_counts_for_nobody(site, me, player, connect)


async def two_people(connect, **options):
    people = await games.started(connect, "H", **options)
    for person, name in zip(people, ("Kemal", "Ayşe"), strict=True):
        person.player = await person.account.rename(name)
    return people


def verdict(visitor):
    return visitor.result.get_by_role("heading")


async def go_on(people):
    """To the next deal or game."""
    for person in people:
        await person.send(asked.Ready(table=person.view.table.id, deal=games.deal_of(person).id))
    await games.everyone_sees(people, lambda view: view.table.phase == "playing")


async def taking_or_moving_to_the_winners_chair_wins_nothing(newcomer, visit, connect):
    people = await two_people(connect)
    while (seat := (await games.play_deal(people))[0].table.game.result.winner) is None:
        await go_on(people)
    winner, loser = people[seat], people[1 - seat]
    me = await visit_as(loser, visit, address(loser), size=PHONE)
    await expect(me.result.locator(".won")).to_contain_text(winner.player.name)
    await winner.send(games.leave(winner))

    async def shows_it_as_it_was(visitor, columns):
        for reloaded in (False, True):
            if reloaded:
                await visitor.page.reload()
            await expect(visitor.result.locator(f"[data-seat='{seat}'] .name")).to_have_text("You")
            await expect(verdict(visitor)).to_have_text(f"{winner.player.name} wins")
            await expect(visitor.result.locator("thead .whole")).to_have_text(columns)
            await expect(visitor.result.locator(".won, .cheer")).to_have_count(0)

    await newcomer.go(address(loser))
    await newcomer.sit()
    await shows_it_as_it_was(newcomer, ["Kemal", "Ayşe"])
    await newcomer.press("Leave")
    await me.press(re.compile("Move here"))
    await shows_it_as_it_was(me, ["You", winner.player.name])
    await me.close()


async def someone_who_left_is_told_that_they_abandoned_the_game(gone, quitter, connect):
    stayer = await games.host(connect, "H")
    await stayer.account.rename("Kemal")
    await quitter.take_seat(asked.Sit(table=stayer.view.table.id, chair=1))
    await quitter.send(games.leave(quitter))
    await stayer.play_deal()
    await gone.follow(address(stayer))
    await expect(verdict(gone)).to_have_text("You abandoned this game")
    remark = await gone.result.locator(".remark").inner_text()
    await expect(gone.page.locator(".announcements")).to_contain_text(remark)
    await expect(gone.result.locator(".cheer, .won [data-seat='1']")).to_have_count(0)
    assert await gone.serious_axe_findings() == []
    await games.history_of(quitter)
    await gone.follow("/games")
    await expect(gone.page.locator("[data-outcome] h3")).to_contain_text("Abandoned")
    await expect(gone.page.locator("[data-role=opponents]")).to_have_text("Kemal")


async def a_match_keeps_its_sheet_and_its_leaver_when_the_host_picks_one_deal(me, newcomer, connect):
    while True:
        host, quitter = await two_people(connect, target=51)
        await quitter.send(games.leave(quitter))
        if (await host.play_deal()).table.phase == "between":
            break
    await newcomer.take_seat(asked.Sit(table=host.view.table.id, chair=1))
    people = [host, newcomer]
    while host.view.table.phase == "between":
        await go_on(people)
        await games.play_deal(people)
    result = host.view.table.game.result
    await host.send(asked.Configure(table=host.view.table.id, setup=games.setup("H")))
    await host.until(lambda view: view.table.options.target is None)

    await me.follow(address(host))
    totals = [str(total) for total in reversed(result.totals)]
    await expect(me.result.locator("[data-line=total] > *")).to_have_text(["Total, to 51", *totals])
    await expect(me.result.locator(".earlier")).to_have_count(len(result.sheet) - 1)
    await expect(me.page.locator(".scoreboard dd")).to_have_text([*totals, "51"])
    await expect(me.result.locator(".remark")).to_have_text(re.compile("Ayşe.? left the game"))


async def a_computer_keeps_its_name_face_and_tally_when_partners_change(me, player):
    wins = dict.fromkeys(range(1, 4), 0)
    for change in (True, False):
        view = await player.play_deal()
        for stint in view.table.game.result.stints[1:]:
            wins[stint.computer] += stint.outcome == "won"
        if change:
            await player.send(asked.ChangePartners(table=view.table.id, change=True))
            await go_on([player])
    seated = {seat: chair.computer for seat, chair in enumerate(view.table.chairs) if seat}
    assert all(seat != computer for seat, computer in seated.items())

    await me.go(address(player))
    for seat, computer in seated.items():
        chair = me.result.locator(f"[data-seat='{seat}']:has([data-computer='{computer}'])")
        await expect(chair.locator("bdi")).to_have_text(REGULARS[computer])
        await expect(chair.locator(".wins")).to_have_text([str(wins[computer])] if wins[computer] else [])

    await games.history_of(player, 2)
    await me.follow("/games")
    await expect(me.page.locator("[data-role=partners]")).to_have_text([REGULARS[seated[2]], "Demlik"])
    await me.follow(f"/deal/{view.table.game.deal.id}")
    for computer in wins:
        await expect(me.page.locator(f".open-seat:has([data-computer='{computer}'])")).to_contain_text(
            REGULARS[computer]
        )
    await me.follow("/")
    sitters = me.page.locator(f"li:has(a[href='{address(player)}']) .sitter")
    for seat, computer in seated.items():
        await expect(sitters.nth(seat)).to_have_accessible_name(f"{REGULARS[computer]} (computer)")


async def a_game_that_the_operator_closes_counts_for_nobody(site, me, player, connect):
    await open_table(me, player, "H")
    await games.guest(connect, player, 1)
    await expect(me.hand).to_have_count(4)
    await close_every_table(site)
    await expect(me.page.locator("main").get_by_role("status")).to_have_text(
        "The site’s operator closed this table. The game counts for nobody."
    )
