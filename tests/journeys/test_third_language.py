"""A third language takes one catalogue and one line, and then nothing that people read is in another."""

import json
import os
import re
import subprocess
import sys

import pytest
from playwright.async_api import expect

from pisti_protocol import from_browser as asked
from pisti_protocol.ladder import REGULARS
from tests.journeys.past import finished_game, visit_as
from tests.journeys.pseudo_language import CODE, NAME, add_to_a_copy, text, translated
from tests.services.games import setup

# Python reads the catalogues once, so the server's side runs in a process of its own.
SERVER = """
import asyncio, json, sys
from pathlib import Path
from starlette.requests import Request
from pisti_gateway.http.page import Page
from pisti_protocol.errors import Refusal
from pisti_protocol.text import clean_name

page = Page(Path(sys.argv[1]), "https://pisti.test")

def answer(question):
    if question.startswith("/"):
        path, _, query = question.partition("?")
        headers = [(b"accept-language", b"de, el-GR;q=0.9, en;q=0.5")] * (not query)
        scope = {"type": "http", "path": path, "query_string": query.encode(), "headers": headers}
        return asyncio.run(page.serve(Request(scope))).body.decode()
    try:
        return clean_name(question)
    except Refusal as refusal:
        return refusal.code

print(json.dumps([answer(question) for question in sys.argv[2:]]))
"""
READABLE = """() => {
    const attributes = ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt'];
    // A card's face is a drawing, a key's cap names the keyboard, and `lang` marks a name or a licence.
    const all = [...document.body.querySelectorAll('*')];
    const elements = all.filter(each => !each.closest('noscript, body [lang]'));
    return elements.flatMap(each => [
        ...attributes.map(name => each.getAttribute(name)),
        ...[...each.childNodes].map(node => node instanceof Text && !each.closest('svg, kbd') && node.data),
    ]).filter(Boolean);
}"""
PLAYER = "Δέσποινα"
# Also the twin's device, a card's corner, an address and a code.
NAMES = re.compile(
    "|".join(REGULARS) + r"|Pişti|WhatsApp|Python|^[AJQK]$|http\S+|\b[0-9a-f]{16,}\b|\b[A-Z2-9]{3,4}\b"
)
SCREENS = (
    "/games",
    "/daily",
    "/ladder",
    "/leaderboard",
    "/events",
    "/practice",
    "/puzzles",
    "/counting",
    "/account",
    "/privacy",
    "/mod",
    "/nowhere",
)


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("third_language")
    return folder / "libs", add_to_a_copy(folder)


def test_the_server_previews_explains_and_reserves_names_in_it(copy):
    libs, page = copy
    reserved = [text(key) for key in ("common.computer", "chairs.former", "moderation.moderator")]
    reserved += [f"{text('common.levels.hard')} {translated('bot')}", f"Ali {translated('operator')}"]
    questions = [f"/t/0123456789abcdef?lang={CODE}", "/help", "/manifest.webmanifest", PLAYER, *reserved]
    environment = os.environ | {"PYTHONPATH": str(libs)}
    printed = subprocess.check_output([sys.executable, "-c", SERVER, page, *questions], env=environment)
    invitation, rules, manifest, name, *refusals = json.loads(printed)

    assert f'property="og:title" content="{text("server.previews.invitation.title")}"' in invitation
    assert f'<a href="/help?lang={CODE}">{text("notes.rules")}</a>' in invitation
    assert f'<html lang="{CODE}">' in rules
    plain = re.sub(r"<[^>]*>", " ", re.search(r"<noscript>.*</noscript>", rules, re.S)[0])
    assert text("helpRules.lessons.jack.title") in plain
    assert latin_among(plain.split()) == {"English", "Türkçe"}
    assert json.loads(manifest)["description"] == text("server.previews.site.text")
    assert (name, refusals) == (PLAYER, ["name_reserved"] * len(reserved))


def latin_among(texts):
    return {each for each in texts if re.search(r"[A-Za-z]", NAMES.sub("", each))}


async def test_the_page_offers_it_and_then_shows_no_word_of_another(copy, start_site, connect, visit):
    site = await start_site(page_dir=copy[1])
    twin = await connect(url=site.url)
    await twin.account.rename(PLAYER)
    deal = await finished_game(twin)
    table = twin.view.table.id
    me = await visit_as(twin, visit, "/", url=site.url)
    dialog = me.page.get_by_role("dialog")
    strays = {}

    async def read(screen, ready):
        await expect(ready.first).to_be_visible()
        await expect(me.page.get_by_text(text("common.loading"))).to_have_count(0)
        strays[screen] = latin_among(await me.page.evaluate(READABLE))

    await me.press("Menu")
    await me.choose(NAME)
    await read("menu", dialog.get_by_text(text("shell.options")))
    await dialog.get_by_role("button", name=text("shell.options")).click()
    await read("options", dialog.get_by_text(text("options.felt")))
    await me.page.keyboard.press("Escape")
    await me.follow(f"/t/{table}")
    await read("result", me.result)

    for screen, others in (("waiting room", "HHC"), ("table", "CCC")):
        view = await twin.take_seat(
            asked.Open(setup=setup(others, bluff=True, turn_seconds=60), leave_game=True)
        )
        await me.follow(f"/t/{view.table.id}")
        await read(screen, me.hand if screen == "table" else me.page.locator("button.take"))
    await me.follow(f"/deal/{deal.id}#0-1")
    await read("review", me.page.locator(".commentary"))
    await me.follow("/")
    await read("lobby", me.button(text("lobby.playNow")))
    for path in SCREENS:
        await me.follow(path)
        await read(path, me.page.locator("main"))
    await me.follow("/help")
    await read("/help", me.page.get_by_role("tab"))
    # The last chapter, the credits, is people's names.
    for tab in (await me.page.get_by_role("tab").all())[1:-1]:
        await tab.click()
        await read(await tab.inner_text(), me.page.get_by_role("tabpanel"))

    assert {screen: found for screen, found in strays.items() if found} == {}
