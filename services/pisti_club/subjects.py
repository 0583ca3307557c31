"""Each subject that the club serves, and the work that it does by itself."""

from functools import partial

from sqlalchemy import Connection

from pisti_club.accounts import records as accounts
from pisti_club.accounts.office import Office
from pisti_club.archive.historian import Historian
from pisti_club.daily import board, entries
from pisti_club.daily.calendar import Calendar
from pisti_club.db.database import Database
from pisti_club.engines import subjects as engines
from pisti_club.events import subjects as events
from pisti_club.friends import ties
from pisti_club.friends.circle import Circle
from pisti_club.inbox import Inbox
from pisti_club.invitations import records as invitations
from pisti_club.invitations.porter import Porter
from pisti_club.moderation import acts, reports, sanctions
from pisti_club.moderation.steward import Steward
from pisti_club.players import devices, export, papers, register, transfers
from pisti_club.players.desk import RETELL_SECONDS, Desk
from pisti_club.players.scrubber import Scrubber
from pisti_club.ratings import records as ratings
from pisti_club.settings import ClubSettings
from pisti_club.training import puzzles
from pisti_club.training.judge import Judge
from pisti_protocol.accounts import Privacy
from pisti_protocol.advice import Review
from pisti_protocol.daily import Daily
from pisti_protocol.internal import to_club
from pisti_protocol.internal import to_club_training as training
from pisti_protocol.internal.calls import Nothing
from pisti_runtime.bus import Bus
from pisti_runtime.store import Store
from pisti_runtime.tasks import Tasks

_EXPIRE_SECONDS = 60


async def serve(bus: Bus, tasks: Tasks, database: Database, store: Store, settings: ClubSettings) -> None:
    scrubber = Scrubber(database, store)
    tasks.every(RETELL_SECONDS, scrubber.scrub)
    desk = Desk(bus, tasks, database, scrubber)
    calendar, judge = Calendar(settings.day_zone), Judge(bus, tasks, database)
    historian = Historian(database, calendar, settings.keep_days)
    tasks.every(settings.judge_pause_seconds, judge.catch_up)
    await _archive(bus, tasks, Inbox(database, tasks), historian, judge, settings.keep_days)
    await _training(bus, database, historian, judge)
    await _contests(bus, database, calendar, judge)
    await events.serve(bus, tasks, database, calendar, settings.event_break_seconds)
    await _players(bus, tasks, database, desk)
    await _accounts(bus, tasks, database, Office(database, desk))
    await engines.serve(bus, database, desk)
    await _invitations(bus, tasks, database, Porter(bus, database))
    await _friends(bus, database, Circle(database, desk))
    await _moderation(bus, tasks, database, Steward(bus, database, desk))


async def _archive(
    bus: Bus, tasks: Tasks, inbox: Inbox, historian: Historian, judge: Judge, keep_days: float | None
) -> None:
    async def receive(letter: to_club.ClubLetter) -> None:
        await inbox.receive(letter)
        judge.note(letter)

    async def privacy(_: Nothing) -> Privacy:
        return Privacy(keep_days=keep_days)

    tasks.every(_EXPIRE_SECONDS, historian.expire)
    await bus.obey(to_club.LETTER, receive)
    await bus.answer(to_club.HISTORY, historian.history)
    await bus.answer(to_club.PROFILE, historian.profile)
    await bus.answer(to_club.DEAL, historian.deal)
    await bus.answer(to_club.PRIVACY, privacy)


async def _training(bus: Bus, database: Database, historian: Historian, judge: Judge) -> None:
    async def review(ask: training.ReviewDeal) -> Review:
        return await judge.review(await historian.deal(ask), ask.seat, ask.asker)

    await bus.answer(training.STEPS, historian.steps)
    await bus.answer(training.REVIEW, review)
    await bus.answer(training.PROGRESS, judge.progress)
    await bus.answer(training.PUZZLES, lambda about: database.read(puzzles.next_for, about.player))
    await bus.answer(training.ANSWER_PUZZLE, lambda ask: database.write(puzzles.answer, ask))


async def _contests(bus: Bus, database: Database, calendar: Calendar, judge: Judge) -> None:
    async def daily(ask: training.AskDaily) -> Daily:
        day = await database.read(board.of_day, ask, calendar)
        if ask.reader and any(deck.deal and deck.points_lost is None for deck in day.decks):
            judge.hurry(ask.reader, ask.asker)
        return day

    async def next_deck(ask: training.NextDeck) -> training.DailyTable:
        today = calendar.today
        return await database.write(entries.next_deck, ask, today, calendar.end_of(today))

    await bus.answer(training.DAILY, daily)
    await bus.answer(training.NEXT_DECK, next_deck)
    await bus.answer(training.RATING_CHANGES, lambda about: database.read(ratings.changes_in, about.game))
    await bus.answer(training.LEADERBOARD, lambda ask: database.read(ratings.leaderboard, ask.reader))


async def _players(bus: Bus, tasks: Tasks, database: Database, desk: Desk) -> None:
    tasks.every(RETELL_SECONDS, desk.retell)
    tasks.every(10, desk.shorten_codes)
    await bus.answer(to_club.IDENTIFY, desk.identify)
    await bus.answer(to_club.BULLETIN, lambda ask: database.read(_bulletin, ask.after))
    await bus.answer(to_club.NUMBER, lambda _: database.write(register.next_number))
    await bus.answer(to_club.RENAME, desk.rename)
    await bus.answer(to_club.FORGET, desk.forget)
    await bus.answer(to_club.TRANSFER, lambda ask: database.write(transfers.issue, ask))
    await bus.answer(to_club.ADOPT, lambda ask: database.write(transfers.redeem, ask))
    await bus.answer(to_club.DEVICES, lambda ask: database.write(devices.listed, ask))
    await bus.answer(to_club.EXPORT, lambda ask: database.read(export.rows, ask))
    await bus.answer(to_club.EXPORT_DEALS, lambda ask: database.read(export.played, ask))


async def _accounts(bus: Bus, tasks: Tasks, database: Database, office: Office) -> None:
    tasks.every(10 * _EXPIRE_SECONDS, office.expire)
    await bus.answer(to_club.ME, lambda ask: database.read(accounts.me, ask))
    await bus.answer(to_club.SIGN_UP, office.sign_up)
    await bus.answer(to_club.SIGN_IN, office.sign_in)
    await bus.answer(to_club.RECOVER, office.recover)
    await bus.answer(to_club.CHANGE_PASSWORD, office.change_password)
    await bus.answer(to_club.NEW_RECOVERY_CODE, office.new_recovery_code)
    await bus.answer(to_club.DELETE_SELF, office.delete_self)
    await bus.answer(to_club.END_DEVICE, office.end_device)
    await bus.obey(to_club.SETTLE_GUEST, office.settle_guest)
    await bus.answer(to_club.FIND_ACCOUNT, lambda ask: database.read(accounts.player_named, ask.username))


async def _invitations(bus: Bus, tasks: Tasks, database: Database, porter: Porter) -> None:
    tasks.every(RETELL_SECONDS, porter.retell)
    tasks.every(_EXPIRE_SECONDS, porter.expire)
    await bus.answer(to_club.INVITATION, lambda ask: database.read(invitations.find, ask))
    await bus.answer(to_club.JOIN, lambda typed: database.read(invitations.by_code, typed.code))
    await bus.answer(to_club.INVITATIONS, lambda about: database.read(invitations.of_host, about.player))
    await bus.answer(to_club.REPLACE_LINK, porter.replace)
    await bus.answer(to_club.WITHDRAW, porter.withdraw)


async def _friends(bus: Bus, database: Database, circle: Circle) -> None:
    await bus.answer(to_club.CONTACTS, circle.contacts)
    await bus.obey(to_club.TIE, circle.change)
    await bus.obey(to_club.REQUIRE_FRIENDS, lambda ask: database.read(ties.require_friends, ask))
    await bus.answer(to_club.APART, lambda about: database.read(ties.apart, about.players))


async def _moderation(bus: Bus, tasks: Tasks, database: Database, steward: Steward) -> None:
    tasks.every(RETELL_SECONDS, steward.sweep)
    tasks.every(10 * _EXPIRE_SECONDS, steward.expire)
    await bus.obey(to_club.REPORT, steward.report)
    await bus.answer(
        to_club.REPORTS, lambda ask: steward.show(ask, partial(reports.oldest_open, moderator=ask.moderator))
    )
    await bus.answer(to_club.SANCTIONS, lambda ask: steward.show(ask, sanctions.on_players))
    await bus.answer(to_club.LOG, lambda ask: steward.show(ask, acts.latest))
    await bus.answer(to_club.FIGURES, steward.figures)
    await bus.obey(to_club.MODERATE, steward.moderate)
    await bus.obey(to_club.ADMINISTER, steward.administer)
    await bus.obey(to_club.SANCTION_ADDRESS, lambda ask: database.write(acts.sanction_address, ask))


def _bulletin(connection: Connection, after: int | None) -> to_club.Bulletin:
    revision, changed = register.changes(connection, after)
    return to_club.Bulletin(
        revision=revision, changed=papers.of(connection, changed), sanctions=sanctions.in_force(connection)
    )
