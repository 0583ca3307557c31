"""What readers who run no script get: crawlers, and the fetchers of link previews."""

import re
from pathlib import Path
from urllib.robotparser import RobotFileParser

import httpx
import pytest
from starlette.applications import Starlette
from starlette.routing import Route

import pisti_gateway
from pisti_gateway.http.page import Page
from tests.services.games import host

NO_TABLE = "/t/0123456789abcdef"


@pytest.fixture
async def http(site):
    async with httpx.AsyncClient(base_url=site.url) as client:
        yield client


def tags(response):
    return dict(re.findall(r'<meta (?:name|property)="([\w:]+)" content="([^"]*)"', response.text))


async def test_crawlers_are_kept_off_the_api_and_deals_and_index_no_table(http):
    response = await http.get("/robots.txt")
    assert response.headers["content-type"].startswith("text/plain")
    robots = RobotFileParser()
    robots.parse(response.text.splitlines())
    paths = ["/", "/help", NO_TABLE, "/preview.jpg", "/api/deals/1", "/deal/1"]
    assert [path for path in paths if not robots.can_fetch("any", path)] == ["/api/deals/1", "/deal/1"]

    pages = ["/", "/help", NO_TABLE, "/games", "/sitemap.xml"]
    marks = [(await http.get(path)).headers.get("x-robots-tag") for path in pages]
    assert marks == [None, None, "noindex", "noindex", "noindex"]
    assert (await http.get("/favicon.ico")).headers["content-type"].startswith("image/")


async def test_an_invitations_preview_is_in_the_inviters_language_and_tells_nothing(http, site, connect):
    owner = await host(connect, "HHH", private=True)
    real = await http.get(f"/t/{owner.view.table.id}?lang=tr", headers={"accept-language": "en"})
    unreal = await http.get(f"{NO_TABLE}?lang=tr")
    assert (real.status_code, real.text, real.headers["etag"]) == (200, unreal.text, unreal.headers["etag"])
    assert not http.cookies

    assert tags(real)["og:title"] == tags(real)["twitter:title"] == "Gel, pişti oynayalım"
    assert tags(await http.get(f"{NO_TABLE}?lang=en"))["og:title"] == "Come and play Pişti"
    assert tags(await http.get(f"/e/{'0' * 16}?lang=tr"))["og:title"] == "Pişti turnuvamıza katıl"
    assert tags(await http.get(f"/g/{'0' * 16}?lang=tr"))["og:title"] == "Pişti grubumuza katıl"
    assert tags(await http.get("/"))["og:title"] == "Pişti"
    assert tags(real)["og:image"] == f"{site.url}/preview.jpg"
    picture = await http.get(tags(real)["og:image"])
    assert picture.headers["content-type"] == "image/jpeg"
    assert len(picture.content) < 300_000


@pytest.mark.parametrize(
    ("public_origin", "asked", "picture"),
    [
        ("https://cards.test", "inner:8000", "https://cards.test/preview.jpg"),
        (None, "[::1]:8000", "http://[::1]:8000/preview.jpg"),
        (None, 'a"><b', None),
    ],
)
async def test_the_pictures_address_is_the_public_one_or_a_valid_hosts(public_origin, asked, picture):
    page = Page(Path(pisti_gateway.__file__).with_name("page"), public_origin)
    transport = httpx.ASGITransport(Starlette(routes=[Route("/", page.serve)]))
    async with httpx.AsyncClient(transport=transport) as http:
        assert tags(await http.get("http://site.test/", headers={"host": asked})).get("og:image") == picture


@pytest.mark.parametrize(
    ("query", "accepted", "language"),
    [
        ("", "", "en"),
        ("", "de, tr-TR;q=0.8, en;q=0.5", "tr"),
        ("", "tr;q=0.2, en-GB", "en"),
        ("", "tr;q=0", "en"),
        ("?lang=en", "tr", "en"),
        ("?lang=../x", "tr", "tr"),
    ],
)
async def test_the_rules_come_in_the_language_asked_for(http, query, accepted, language):
    response = await http.get(f"/help{query}", headers={"accept-language": accepted})
    assert f'<html lang="{language}">' in response.text
    assert response.headers["vary"] == "accept-encoding, accept-language"
    assert response.headers["content-encoding"] == "gzip"
