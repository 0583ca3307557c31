"""The checker in fit.py finds each kind of fault, and lets sound layouts be."""

import pytest

from tests.journeys.fit import ZOOMED, misfits

BAR = "position: fixed; inset: auto 0 0; height: 60px; background: navy"
TALL = "<div style='height: 900px'></div>"
CARD = "position: absolute; width: 80px; height: 110px"

FAULTY = {
    "the page scrolls sideways": "<div style='width: 300px; height: 9px'></div>",
    '"Wide" (div) scrolls sideways': "<div style='overflow-y: auto'><p style='width: 300px'>Wide</p></div>",
    "scrolls in a slit": f"<div style='height: 30px; overflow-y: auto'>{TALL}</div>",
    '"Left" (p) leaves the screen': "<p style='margin-left: -30px'>Left</p>",
    '"Low" (button) leaves the screen': "<button style='position: fixed; top: 380px'>Low</button>" + TALL,
    '"Backgammon" (p) is cut off': "<p style='width: 40px; overflow: hidden'>Backgammon</p>",
    '"Below" (p) is cut off': f"<div style='height: 99px; overflow: hidden'>{TALL}<p>Below</p></div>",
    '"Abdurrahman" (bdi) is cut off': """
        <p style='width: 20px; overflow: hidden; text-overflow: ellipsis'><bdi>Abdurrahman</bdi></p>""",
    "too small to read": "<p style='font-size: 4vw'>Backgammon</p>",
    "spills out of": "<p style='width: 40px; background: gold'>Backgammon</p>",
    '"Backgammon" is broken': "<p style='width: 60px; overflow-wrap: anywhere'>Backgammon</p>",
    '"One" (div) overlaps "Two" (div)': "<div>One</div><div style='margin-top: -1em'>Two</div>",
    '"Last" (div) is under': f"{TALL}<div>Last</div><div style='{BAR}; pointer-events: none'></div>",
    '"Last" (button) cannot be pressed': f"{TALL}<button>Last</button><div style='{BAR}'></div>",
}
SOUND = {
    "a bar that the page scrolls clear of": f"""
        {"<p><button>Line</button></p>" * 30}<div style='height: 60px'></div><div style='{BAR}'>Bar</div>""",
    "a scroller above other text": f"""
        <div style='height: 99px; overflow-y: auto'>{"<p>Line</p>" * 20}</div><p>After</p>""",
    "a strip": "<div style='overflow: auto hidden; white-space: nowrap'>" + "<button>Key</button>" * 9,
    "words for screen readers": """
        <p style='position: absolute; width: 1px; overflow: hidden; clip-path: inset(50%)'>Unseen</p>Seen""",
    "a long name": """
        <p style='width: 60px; overflow: hidden; text-overflow: ellipsis'><bdi>Abdurrahman</bdi></p>""",
    "a fan": "".join(f"<button data-card style='{CARD}; left: {25 * at}px'>10</button>" for at in range(4)),
    "the chat over the page": f"<p>Covered</p><section class='chat' style='{BAR}; top: 0'>Hello</section>",
    "a dialog over the page": """
        <p style='margin-top: 180px'>The page's own words</p><dialog>A sheet</dialog>
        <script>document.querySelector('dialog').showModal()</script>""",
}


@pytest.fixture
async def page(browser):
    async with await browser.new_context(viewport={"width": 800, "height": 600}) as context:
        yield await context.new_page()


async def misfits_of(page, body, *sights):
    await page.set_content(f"<!doctype html><body style='margin: 0'>{body}")
    return await misfits(page, *sights)


async def test_each_kind_of_fault_is_found(page):
    for fault, body in FAULTY.items():
        assert fault in "\n".join(await misfits_of(page, body, [ZOOMED]))


async def test_sound_layouts_pass(page):
    for layout, body in SOUND.items():
        assert await misfits_of(page, body, [ZOOMED]) == [], layout


async def test_the_large_font_moves_media_queries_and_is_taken_back(page):
    style = "<style>@media (width < 13em) and (width > 300px) { p { margin-left: -1em } }</style>"
    assert await misfits_of(page, f"{style}<p>Left</p>") == ['large-phone: "Left" (p) leaves the screen']
    assert await page.evaluate("[innerWidth, getComputedStyle(document.body).fontSize]") == [800, "16px"]
