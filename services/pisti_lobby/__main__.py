from pisti_lobby import format_1
from pisti_lobby.blocks import Blocks
from pisti_lobby.directory import Directory
from pisti_lobby.play_now import PlayNow
from pisti_lobby.roll import Roll
from pisti_lobby.seating import Seating
from pisti_protocol.internal import to_lobby
from pisti_runtime.service import Service, run_service
from pisti_runtime.settings import StoreSettings
from pisti_runtime.store import Store
from pisti_runtime.tasks import until_done


async def wire(service: Service, settings: StoreSettings) -> None:
    bus, store = service.bus, Store(settings, service.tasks)
    directory = Directory(store)
    roll = Roll(bus, directory)
    blocks = Blocks(bus, service.tasks)
    play_now = PlayNow(directory, roll, blocks)
    seating = Seating(bus, directory, roll, play_now, blocks)

    async def read_letter(letter: to_lobby.TableLetter) -> None:
        await roll.hear(letter.table, letter.summary, letter.closed_at)
        if letter.summary:
            await play_now.move_on(letter.summary)

    await store.check_server()
    await until_done(lambda: format_1.upgrade_directory(store))
    service.checks.append(store.now)
    await bus.obey(to_lobby.LETTER, read_letter)
    await bus.answer(to_lobby.PAGE, lambda ask: directory.page(ask.page))
    await bus.answer(to_lobby.NUMBER, lambda _: directory.next_number())
    await bus.answer(to_lobby.FIND_SEAT, seating.find_seat)
    await bus.answer(to_lobby.WHEREABOUTS, lambda about: roll.whereabouts(about.player))
    await bus.answer(to_lobby.JOIN, lambda typed: directory.admission(typed.code))
    await bus.obey(to_lobby.RENAME, roll.rename)
    await bus.answer(to_lobby.TABLES, lambda ask: directory.scan(ask.cursor))
    await bus.answer(to_lobby.SUMMARIES, lambda about: directory.summaries(about.tables))
    await bus.obey(to_lobby.PING, lambda _: store.now())


run_service("lobby", StoreSettings, wire)
