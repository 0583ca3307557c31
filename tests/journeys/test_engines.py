"""An engine, from its owner's account page to a table and back."""

from playwright.async_api import expect

from pisti_client import Account
from pisti_protocol import from_browser as asked
from pisti_protocol.codes import new_code
from pisti_protocol.to_browser import Invited
from tests.journeys.past import visit_as
from tests.journeys.visitor import SMALL_PHONE
from tests.services.games import refusal, setup, signed_up


async def test_an_engine_is_added_invited_badged_and_revoked(site, visit, connect):
    person, name = await connect(), f"Motor {new_code(6)}"
    await signed_up(person.account)
    person = await connect(person.account.cookie)
    owner = await visit_as(person, visit, "/account", size=SMALL_PHONE)
    page = owner.page
    await owner.press("Add an engine")
    await page.get_by_label("The engine’s username").fill(name)
    await page.keyboard.press("Enter")
    token = await page.get_by_role("dialog", name=f"Token for {name}").locator("code").first.inner_text()
    assert await owner.serious_axe_findings() == []
    await page.go_back()
    await expect(page.get_by_role("dialog")).to_contain_text("It cannot be shown again")
    await owner.press("Back to the token")
    await expect(page.get_by_role("dialog")).to_contain_text(token)
    await owner.press("Done")

    account = Account(site.url)
    await account.sign_in_as_engine(token)
    engine = await connect(account.cookie)
    view = await person.take_seat(asked.Open(setup=setup("HHH", private=True)))
    await owner.go(f"/t/{view.table.id}")
    await owner.press(f"Invite: {name} (Engine)")
    invited = await engine.expect(Invited)
    await engine.take_seat(asked.Sit(table=invited.table, key=invited.key, chair=1))
    await expect(page.locator("[data-seat='1']").get_by_role("img", name="Engine")).to_be_visible()

    await owner.go("/account")
    await owner.press(f"Revoke token: {name}")
    await page.get_by_role("dialog").get_by_role("button", name="Revoke token").click()
    await expect(page.get_by_role("list", name="Engines")).to_contain_text("No token")
    assert await refusal(engine.until(lambda _: False)) == "no_session"
