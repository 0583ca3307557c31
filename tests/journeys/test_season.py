"""A group's season in the browser, from its first evening to its cup."""

import csv
import io
import re
import struct

from playwright.async_api import expect

from tests.journeys.evenings import hold_evening, play_evening
from tests.journeys.past import visit_as
from tests.journeys.visitor import PHONE

NAMES = ("Ayla", "Berk", "Ceren", "Doruk", "Elif", "نور الهدى")
ABSENTEE = NAMES[-1]
LINES = ".chalkboard li"
# A phone's way to share, which this Chromium has not.
SHARING = """navigator.canShare = () => true;
navigator.share = async ({files}) => { window.shared = files.map(file => [file.name, file.type]) }"""


async def test_a_season(visit, connect):
    keeper, *_ = people = [await connect() for _ in NAMES]
    for person, name in zip(people, NAMES, strict=True):
        await person.account.rename(name)
    group = await keeper.account.found_group("<b>Cuma</b> masası")
    key = (await keeper.account.group(group)).key
    for person in people[1:]:
        await person.account.join_group(group, key)
    me = await visit_as(keeper, visit, f"/g/{group}")

    first = await the_keeper_plans_an_evening(me, group)
    # Or the browser would follow its player to each table.
    await me.page.goto("about:blank")
    await play_evening(keeper, first, people)
    second = await hold_evening(keeper, group, people[:-1])
    events = [first, second, await hold_evening(keeper, group, people)]
    await me.go(f"/g/{group}")

    table = count_season(await each_evening_leads_to_its_standings(me, group, events))
    await the_board_and_its_file_agree_with_the_count(me, table)
    await the_absentee_is_forgiven(me, second)
    await the_picture_downloads(me)
    onlooker = await visit(None, size=PHONE, locale="tr-TR")
    await a_holder_of_the_link_sees_the_table_and_shares_it(onlooker, f"/g/{group}#{key}", table)
    await the_keeper_closes_it(me, table)
    await it_stays_when_the_next_begins_and_someone_is_deleted(me, group, people, table)


async def download(me, control):
    async with me.page.expect_download() as started:
        await control.click()
    return (await (await started.value).path()).read_bytes()


async def downloaded_rows(me):
    file = await download(me, me.page.get_by_role("link", name="Download (CSV)").last)
    return list(csv.DictReader(io.StringIO(file.decode("utf-8-sig"))))


def count_season(evenings):
    """By the rule as the page states it. For each name: the rank, every evening's points, and the total."""
    points = {
        name: [1 + sum(r > ranks[name] for r in ranks.values()) if name in ranks else 0 for ranks in evenings]
        for name in NAMES
    }
    merit = {name: (sum(sorted(own)[1:]), min(own)) for name, own in points.items()}
    return {
        name: (1 + sum(other > merit[name] for other in merit.values()), own, merit[name][0])
        for name, own in points.items()
    }


async def board_in(place):
    await expect(place.locator(f"{LINES} .points span")).to_have_count(3 * len(NAMES))
    lines = await place.locator(LINES).evaluate_all(
        """lines => lines.map(line => ['bdi', '[data-rank]', '.points span', 'b'].map(
            part => [...line.querySelectorAll(part)].map(each => each.textContent.trim())))"""
    )
    ranks = [int(rank) for _, (rank,), *_ in lines]
    assert ranks == sorted(ranks)
    return {
        name: (int(rank), [int(each.strip("()\N{EN DASH}") or 0) for each in points], int(total))
        for (name,), (rank,), points, (total,) in lines
    }


def winners_of(table):
    return {name for name, (rank, *_) in table.items() if rank == 1}


async def the_keeper_plans_an_evening(me, group):
    page = me.page
    await expect(page.locator(".seasons")).to_have_text("Plan an evening")
    await me.press("Plan an evening")
    sheet = page.get_by_role("dialog", name="Plan an evening")
    for words in ("Every week", "members see it"):
        await expect(sheet).to_contain_text(words)
    for counter in await page.locator("dialog fieldset:has(output)").all():
        while await (fewer := counter.get_by_role("button").first).is_enabled():
            await fewer.click()
    await me.press("Create")
    await page.wait_for_url("**/e/*")
    event = page.url.rpartition("/")[2]
    await page.get_by_role("link", name="Group: \u2068<b>Cuma</b> masası").click()
    await expect(page).to_have_url(re.compile(f"/g/{group}"))
    await expect(page.locator(f".seasons a[href='/e/{event}']")).to_be_visible()
    await expect(page.get_by_text("Season 1 begins with the next tournament.")).to_be_visible()
    return event


async def each_evening_leads_to_its_standings(me, group, events):
    """Returns the ranks in each one's file."""
    evenings = []
    for number, event in enumerate(events, start=1):
        await me.page.get_by_role("link", name=f"Evening {number}").click()
        await expect(me.page.locator(f"a[href^='/api/events/{event}/']").first).to_be_visible()
        evenings.append({row["name"]: int(row["rank"]) for row in await downloaded_rows(me)})
        await me.page.locator(f"main a[href='/g/{group}']").click()
    assert [len(ranks) for ranks in evenings] == [6, 5, 6]
    return evenings


async def the_board_and_its_file_agree_with_the_count(me, table):
    assert await board_in(me.page) == table
    assert await file_of_season(me) == table
    await expect(me.page.locator(f"{LINES}[aria-current=true]")).to_contain_text("Ayla")
    rank, _, total = table["Berk"]
    await expect(me.button(f"{rank} Berk {total} points")).to_be_visible()
    assert await me.serious_axe_findings() == []


async def file_of_season(me):
    return {
        row["name"]: (int(row["rank"]), [int(row[f"evening_{n}"]) for n in (1, 2, 3)], int(row["total"]))
        for row in await downloaded_rows(me)
    }


async def the_absentee_is_forgiven(me, missed):
    await me.page.locator(LINES).filter(has_text=ABSENTEE).click()
    forgiven = me.page.get_by_role("dialog").get_by_role("link", name="Missed Not counted")
    await forgiven.click()
    await expect(me.page).to_have_url(re.compile(f"/e/{missed}$"))
    await me.history_settled()
    await me.page.go_back()
    await expect(forgiven).to_be_visible()
    await me.close_sheet()


async def the_picture_downloads(me):
    await me.press("Share as a picture")
    picture = await download(me, me.button("Download the picture"))
    assert picture[:8] == b"\x89PNG\r\n\x1a\n"
    size = list(struct.unpack(">II", picture[16:24]))
    assert (
        await me.page.locator("dialog img").evaluate("img => [img.naturalWidth, img.naturalHeight]") == size
    )
    assert size[0] == 1080
    await me.close_sheet()


async def a_holder_of_the_link_sees_the_table_and_shares_it(onlooker, link, table):
    page = onlooker.page
    await page.add_init_script(SHARING)
    await onlooker.go(link)
    assert await board_in(page) == table
    await expect(page.locator(".seasons .ways > *")).to_have_text(["Resim olarak paylaş"])
    await onlooker.press("Resim olarak paylaş")
    await page.get_by_role("dialog").get_by_role("button", name="Paylaş", exact=True).click()
    assert await page.evaluate("shared") == [["pisti-season-1.png", "image/png"]]


async def the_keeper_closes_it(me, table):
    page = me.page
    await me.press("Close the season")
    await page.get_by_role("dialog", name="Close season 1?").get_by_text("Close the season").click()
    past = page.get_by_role("dialog", name="Season 1", exact=True)
    assert await board_in(past) == table
    assert set(await past.locator(".winners bdi").all_text_contents()) == winners_of(table)
    await me.history_settled()
    await page.go_back()
    await expect(page.get_by_role("dialog")).to_be_hidden()
    await expect(page.locator(".past button")).to_be_focused()
    await expect(page.get_by_text("Season 2 begins with the next tournament.")).to_be_visible()
    assert set(await page.locator(".past bdi").all_text_contents()) <= winners_of(table)


async def it_stays_when_the_next_begins_and_someone_is_deleted(me, group, people, table):
    keeper, renamed, deleted, *others = people
    await deleted.account.delete()
    await renamed.account.rename("Berkay")
    table |= {"Berkay": table.pop("Berk"), "Former player": table.pop("Ceren")}
    await hold_evening(keeper, group, others)
    await me.page.reload()
    await expect(me.page.locator(".chalkboard header")).to_have_text("Season 2 After 1 evening")
    await expect(me.page.locator(LINES)).to_have_count(len(others))
    await me.page.locator(".past button").click()
    assert await board_in(me.page.get_by_role("dialog")) == table
    assert await file_of_season(me) == table
