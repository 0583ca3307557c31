"""Alone in the lobby: a few tables, one thing to do, the usual games and a short menu."""

import pytest
from playwright.async_api import expect

from pisti_protocol.from_browser import PlayDaily
from tests.journeys.fit import misfits
from tests.journeys.past import start_afresh, twin_of
from tests.journeys.screenshots.words import texts
from tests.journeys.visitor import PHONE, playing
from tests.services.games import host, leave

PLACES = "tables => tables.map(table => [table.offsetLeft, table.offsetTop, table.offsetWidth])"


@pytest.mark.parametrize("language", ["en", "tr"])
async def test_a_quiet_lobby(site, visit, connect, language):
    words = texts(language)
    me = await visit(size=PHONE, locale=language)
    await a_first_visit_has_three_free_tables_and_the_lesson(me, words)
    await the_next_regular_comes_without_moving_the_tables(me, words)
    await a_newcomers_table_comes_first_and_moves_no_other(me, connect)
    await each_thing_to_do_gets_its_turn(me, words)
    await a_day_that_is_begun_comes_before_them_all(me, words, connect)
    await the_menu_has_six_tiles(me, words)
    await a_usual_kind_starts_in_a_tap_and_is_dealt_again(me, words, site)
    await the_hosts_menu_is_remembered_too_and_friends_get_no_clock(me, words, site)


def tables(me):
    return me.page.locator("li[data-phase]")


def to_do(me):
    return me.page.locator(".greeting > *")


async def a_first_visit_has_three_free_tables_and_the_lesson(me, words):
    await expect(me.page.locator("li[data-phase=empty]")).to_have_count(3)
    await expect(to_do(me)).to_contain_text([words["lobby.offer"]])
    assert await misfits(me.page) == []
    await me.press(words["lobby.noThanks"])


async def the_next_regular_comes_without_moving_the_tables(me, words):
    held = []
    await me.page.route("**/api/me", lambda route: held.append(route), times=1)
    async with me.page.expect_request("**/api/me"):
        await me.page.reload()
    await expect(tables(me)).to_have_count(3)
    await expect(to_do(me)).to_have_count(0)
    before = await tables(me).evaluate_all(PLACES)
    await held.pop().continue_()
    await expect(to_do(me)).to_contain_text([words["lobby.nextRegular"].format(name="Bardak")])
    assert await tables(me).evaluate_all(PLACES) == before


async def a_newcomers_table_comes_first_and_moves_no_other(me, connect):
    await me.page.mouse.move(0, 0)
    before, last = await tables(me).evaluate_all(PLACES), await tables(me).last.get_attribute("aria-label")
    await host(connect, "CCC", clock=False)
    await expect(tables(me).first).to_have_attribute("data-phase", "playing")
    await expect(tables(me).last).to_have_attribute("aria-label", last)
    assert await tables(me).evaluate_all(PLACES) == before

    await tables(me).nth(1).hover()
    await host(connect, "HHH")
    await expect(tables(me).nth(2)).to_have_attribute("data-phase", "waiting")
    await expect(tables(me).nth(1)).to_have_attribute("data-phase", "empty")
    assert await misfits(me.page) == []


async def each_thing_to_do_gets_its_turn(me, words):
    game = await tables(me).first.get_by_role("link").get_attribute("href")
    titles = words["ladder.title"], words["shell.daily"], words["lobby.watchGame"]
    for title, path in zip(titles, ("/ladder", "/daily", game), strict=True):
        await expect(to_do(me)).to_contain_text([title])
        await to_do(me).click()
        await expect(me.page).to_have_url(me.url + path)
        await me.page.go_back()


async def a_day_that_is_begun_comes_before_them_all(me, words, connect):
    await me.follow("/privacy")
    twin = await twin_of(me, connect)
    await twin.take_seat(PlayDaily())
    await twin.play_deal()
    await twin.send(leave(twin))
    await me.follow("/")
    await me.page.get_by_role("link", name=words["lobby.finishDay"]).click()

    computers = me.page.locator(".chalkboard li.computer")
    await expect(computers).to_have_count(3)
    for line, each in zip(await computers.all(), (await twin.account.daily()).levels, strict=True):
        await expect(line).to_contain_text(
            f"{words['common.levels.' + each.level]} {words['common.computer']}"
        )
        assert (await line.locator("b").inner_text()).replace(",", ".") == f"{each.points_lost:.2f}"
    assert await misfits(me.page) == []
    await me.page.go_back()


async def the_menu_has_six_tiles(me, words):
    await me.press(words["shell.menu"])
    names = [words["ladder.title"], words["shell.daily"], words["shell.games"], words["people.friends"]]
    await expect(me.page.locator(".tiles button")).to_have_text(
        [*names, words["shell.help"], words["shell.options"]]
    )
    assert await misfits(me.page) == []
    await me.press(words["people.friends"])
    await me.press(words["shell.invitations"])
    await expect(me.button(words["invitations.create"])).to_be_visible()
    await me.page.keyboard.press("Escape")
    await me.history_settled()


async def dealt(me):
    options = (await me.until(playing))["table"]["options"]
    await expect(me.hand).to_have_count(4)
    return [options[name] for name in ("seats", "target", "bluff", "level", "clock")]


async def a_usual_kind_starts_in_a_tap_and_is_dealt_again(me, words, site):
    match, play = (
        words["common.matchTo"].replace("{target, number}", "101"),
        words["lobby.playComputer"],
    )
    await start_afresh(me, site)
    usual = f"{words['setup.partners']} · {words['common.oneDeal']} · {words['common.levels.medium']}"
    await expect(me.button(play)).to_have_accessible_description(usual)
    await me.press(words["lobby.otherKinds"])
    await me.choose(words["common.levels.hard"])
    await me.flip(words["tableTerms.noClock"])
    await expect(me.page.get_by_role("dialog").get_by_role("link")).to_have_attribute("href", "/ladder")
    assert await misfits(me.page) == []
    assert await me.serious_axe_findings() == []
    await me.press(f"{words['tableTerms.headToHead']}: {match}")
    assert await dealt(me) == [2, 101, False, "hard", False]

    await start_afresh(me, site)
    await me.page.reload()
    kind = " · ".join(
        [words["tableTerms.headToHead"], match, words["tableTerms.noClock"], words["common.levels.hard"]]
    )
    await expect(me.button(play)).to_have_accessible_description(kind)
    await me.press(play)
    assert await dealt(me) == [2, 101, False, "hard", False]


async def the_hosts_menu_is_remembered_too_and_friends_get_no_clock(me, words, site):
    await start_afresh(me, site)
    await me.take_empty_table()
    await me.flip(words["houseRules.switches.bluff"])
    await me.press(words["setup.start"])
    chosen = await dealt(me)
    assert chosen == [4, None, True, "medium", False]

    await start_afresh(me, site)
    await me.press(words["lobby.playComputer"])
    assert await dealt(me) == chosen

    await start_afresh(me, site)
    await me.press(words["lobby.inviteFriends"])
    options = (await me.until(lambda view: view["table"]["phase"] == "waiting"))["table"]["options"]
    assert (options["private"], options["clock"]) == (True, False)
