from pisti_lobby import sanctions
from pisti_lobby.archive import Archive
from pisti_lobby.directory import Directory
from pisti_lobby.history import Historian
from pisti_lobby.profiles import Profiles
from pisti_lobby.seating import Seating
from pisti_lobby.settings import LobbySettings
from pisti_lobby.transfers import Transfers
from pisti_protocol import subjects
from pisti_protocol.commands import AboutPlayer
from pisti_protocol.news import News, TableChanged, TableClosed
from pisti_runtime.service import Service, run_service
from pisti_runtime.store import Store


async def wire(service: Service, settings: LobbySettings) -> None:
    bus, store = service.bus, Store(settings, service.tasks)
    directory, archive = Directory(store), Archive(store, settings)
    profiles, transfers = Profiles(store, settings), Transfers(store)
    seating, historian = Seating(bus, directory), Historian(bus, archive, profiles, settings)

    async def hear(news: News) -> None:
        if isinstance(news.report, TableChanged | TableClosed):
            await seating.hear(news.report)
        else:
            await historian.keep(news.report, news.names)

    async def forget(about: AboutPlayer) -> None:
        await profiles.forget(about.player)
        await transfers.withdraw(about.player)
        await seating.vacate(about.player, keep=0)

    service.checks.append(store.now)
    service.tasks.every(60, archive.trim)
    await bus.obey(subjects.NEWS, hear)
    await bus.answer(subjects.PAGE, lambda ask: directory.page(ask.page))
    await bus.answer(subjects.FIND_SEAT, seating.find_seat)
    await bus.answer(subjects.WHEREABOUTS, lambda about: seating.whereabouts(about.player))
    await bus.answer(subjects.JOIN, lambda typed: directory.admission(typed.code))
    await bus.answer(subjects.TABLES, lambda ask: directory.scan(ask.cursor))
    await bus.answer(subjects.HISTORY, lambda about: historian.history(about.player))
    await bus.answer(subjects.DEAL, lambda about: historian.deal(about.deal))
    await bus.answer(subjects.REVIEW, historian.review)
    await bus.obey(subjects.RENAME, profiles.rename)
    await bus.obey(subjects.FORGET, forget)
    await bus.answer(subjects.TRANSFER, transfers.issue)
    await bus.answer(subjects.ADOPT, lambda typed: transfers.redeem(typed.code))
    await bus.obey(subjects.SANCTION, lambda sanction: sanctions.impose(store, sanction))
    await bus.answer(subjects.SANCTIONS, lambda _: sanctions.active(store))


run_service("lobby", LobbySettings, wire)
