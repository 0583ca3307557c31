"""The lobby, quiet and busy, and the sheets of its menu."""

from pisti_protocol import from_browser as asked
from pisti_protocol.base import new_id
from pisti_protocol.options import Options, Setup
from tests.journeys.screenshots.tourist import Tourist

H, C = "human", "computer"
REGULARS = [
    (["Derya", "Umut", "Özgür"], [H, H, H], Options(rules="coffeehouse", target=151)),
    (["Evren", "Ege", "Deniz", "Bilge"], [H, H, H], Options()),
    (["Hikmet"], [C, H, C], Options(level="hard", target=101)),
    # In a quiet room's second row, a name lies under the first table's long caption.
    (["Toprak", "Güneş"], [H], Options(seats=2, target=51)),
    (["Yağmur"], [C, C, C], Options(level="easy")),
]


async def seat_regulars(
    me: Tourist, number: int, names: list[str], others: list[str], options: Options
) -> str:
    host, *friends = [await me.guest(name) for name in names]
    empty = next(table for table in (await host.watch_lobby()).tables if table.number == number)
    table = (await host.take_seat(asked.Sit(table=empty.id, chair=0))).table
    await host.send(asked.Configure(table=table.id, setup=Setup(others=others, options=options)))
    await host.until(lambda view: view.table.phase != "choosing")
    for chair, friend in enumerate(friends, start=1):
        await friend.take_seat(asked.Sit(table=table.id, chair=chair))
    return table.id


async def lobby(me: Tourist) -> None:
    await me.shoot("lobby-quiet", "li[data-phase]")
    await me.press("No, thanks")
    await me.shoot("lobby-suggestion", ".greeting :is(a, button)")
    for number, regulars in zip((1, 3, 4, 6, 7), REGULARS, strict=True):
        await seat_regulars(me, number, *regulars)
    for name, text in [("Ümit", "Dördüncü aranıyor!"), ("Robin", "Anyone for a match to 101?")]:
        talker = await me.guest(name)
        await talker.watch_lobby()
        await talker.send(asked.Say(room="lobby", id=new_id(), text=text))
    # A room that fills up in sight keeps the plan of a quiet one.
    await me.shoot("lobby-filled", "li[data-phase=playing]:has-text('Yağmur')")
    await me.go()
    await me.shoot("lobby", "li[data-phase=playing]:has-text('Yağmur')")
    for name, button in [
        ("menu", "Menu"),
        ("code", "Join by code"),
        ("kinds", "Choose another kind of game"),
    ]:
        await me.press(button)
        await me.shoot_sheet(name)
    for name, item in [("options", "Options"), ("help-sheet", "How to play"), ("friends-none", "Friends")]:
        await me.menu(item)
        await me.shoot_sheet(name)
    await me.follow("/nowhere")
    await me.shoot("nowhere", ".message")
