"""The people of a run: parties who open tables, strangers who press Play now, and onlookers."""

import asyncio
from contextlib import suppress
from random import Random

from pisti_protocol.base import new_id
from pisti_protocol.from_browser import Configure, Open, Say, Sit
from pisti_protocol.options import Options, Setup
from tests.chaos.events.night import Night
from tests.chaos.habits import leave, vacant_seats
from tests.chaos.person import Person, TableGoneError
from tests.chaos.plans import (
    COMMUTER,
    NEW_NAME,
    OPEN_MATCH,
    REUNITING_PARTY,
    SET_GAMES,
    SET_PLANS,
    SET_PLANS_EVERY,
)
from tests.chaos.reunions import meet_again_and_again
from tests.chaos.seats import get_seat, get_up, play_on
from tests.chaos.strangers import press_play_now
from tests.sites import eventually


class Crowd:
    def __init__(self, url, random, evening):
        self.people, self._in_parties = [], []
        self.events = []
        self._awaited = set()
        self._url, self._random, self._evening = url, random, evening

    async def play(self, tables, events):
        """Returns when the evening is closing and every game has ended."""
        by_play_now = max(1, tables // 10)
        async with asyncio.TaskGroup() as group:
            for number in range(tables - by_play_now):
                set_game = SET_GAMES.get(number % SET_PLANS_EVERY)
                size = len(set_game[1]) if set_game else (2, 1, 3, 1, 4)[number % 5]
                people = [self._person() for _ in range(size)]
                self._in_parties += people
                group.create_task(self._party(people, number % SET_PLANS_EVERY))
                if number % SET_PLANS_EVERY == COMMUTER:
                    group.create_task(self._companion(self._person(), people[0]))
            strangers = [self._person() for _ in range(6 * by_play_now)]
            for stranger in strangers:
                group.create_task(press_play_now(stranger, strangers, self._evening))
            for _ in range(by_play_now):
                group.create_task(self._spectator(self._person()))
                group.create_task(self._newcomer(self._person()))
            group.create_task(self._renames(Random(self._random.random())))
            for series in events:
                group.create_task(self._hold_events(series, Random(self._random.random())))

    async def seated(self):
        """Returns once nearly every party is at a table, and the set games have begun."""

        async def nearly_all():
            begun = not any(person.steady and person.first_plan for person in self._in_parties)
            return begun and sum(bool(p.table) for p in self._in_parties) > 0.8 * len(self._in_parties)

        await eventually(nearly_all, 120)

    async def go_home(self):
        await asyncio.gather(*map(self._go, self.people))

    async def _go(self, person):
        if person.random.random() < 0.8:
            await leave(person)
        await person.close_tab()

    def _person(self):
        self.people.append(Person(self._url, Random(self._random.random())))
        return self.people[-1]

    async def _hold_events(self, series, random):
        while True:
            night = Night(self._url, random, self._evening, series.plan, series.regulars)
            self.events.append(night.evidence)
            await night.hold()
            if self._evening.closing or not series.recurs:
                return

    async def _party(self, people, number):
        host, *guests = people
        if number in SET_GAMES:
            await self._play_set_game(people, *SET_GAMES[number])
        await asyncio.sleep(host.random.random() * len(self.people) / 25)
        if number == REUNITING_PARTY:
            await meet_again_and_again(people, self._evening)
        while not self._evening.closing:
            await asyncio.gather(*map(get_up, people))
            people[-1].first_plan = SET_PLANS.get(number)
            open_match = number == 0 and not host.diary
            setup = OPEN_MATCH if open_match else self._setup(host.random, len(guests))
            if number == COMMUTER:
                setup.options.private = False
            await self._sitting(people, setup)

    async def _play_set_game(self, people, setup, plans):
        for person, plan in zip(people, plans, strict=True):
            person.steady, person.first_plan = True, plan
        await self._sitting(people, setup)
        for person in people:
            person.steady, person.first_plan = False, None

    async def _sitting(self, people, setup):
        host, *guests = people
        await self._host(host, setup)
        with suppress(TableGoneError):
            table, you = host.view.table, host.view.you
            key = you and you.invite and you.invite.key
            free = [seat for seat, c in enumerate(table.chairs) if c.kind == "human" and not c.player]
            visits = (self._guest(guest, table.id, key, free[n:]) for n, guest in enumerate(guests))
            await asyncio.gather(play_on(host, self._evening), *visits)

    async def _guest(self, person, table, key, chairs):
        """A guest whose chair went to a stranger looks on."""
        if chairs and await get_seat(person, lambda _: Sit(table=table, chair=chairs[0], key=key)):
            await play_on(person, self._evening)
        else:
            await leave(person)
            with suppress(TableGoneError):
                await person.watch(table, key)

    async def _host(self, host, setup):
        def request(lobby):
            empty = [table["id"] for table in lobby["tables"] if table["phase"] == "empty"]
            if host.random.random() < 0.3:
                return Sit(table=host.random.choice(empty), chair=host.random.randrange(4))
            return Open(setup=setup)

        while not await get_seat(host, request):
            pass
        with suppress(TableGoneError):
            configure = Configure(table=host.table, setup=setup)
            await host.insist(configure, lambda view: not view.you or view.table.phase != "choosing")

    def _setup(self, random, guests):
        seats = random.choice([seats for seats in (2, 3, 4, 4, 4) if seats > guests])
        others = ["human"] * guests + ["computer"] * (seats - 1 - guests)
        random.shuffle(others)
        options = Options(
            seats=seats,
            level=random.choices(["easy", "medium", "hard"], [50, 48, 2])[0],
            rules=random.choice(["standard", "standard", "coffeehouse"]),
            jack_pisti=random.choice([None, None, None, 0, 20]),
            last_card_pisti=random.choice([None, None, None, False, True]),
            open_bottom=random.random() < 0.2,
            bluff=random.random() < 0.4,
            partners=random.random() < 0.7,
            turn_seconds=random.choice(self._evening.turn_choices),
            private=random.random() < 0.25,
        )
        options.clock = bool(guests and not options.private) or random.random() < 0.75
        # Computers do not hurry, so a match with many would outlast the run.
        brisk = options.deal_rules().sides == 2 and others.count("computer") <= seats // 4
        if self._evening.early and brisk and random.random() < 0.5:
            options.target = 51
        return Setup(others=others, options=options)

    async def _newcomer(self, person):
        """Hears of a match with a seat to spare, and looks on until the deal is over."""
        await person.open_tab()
        joined = set()
        while not self._evening.closing:
            await asyncio.sleep(0.2)
            if tables := sorted(set(self._vacancies()) - joined - self._awaited):
                self._awaited.add(table := person.random.choice(tables))
                seated = await self._take_vacancy(person, table)
                self._awaited.discard(table)
                if seated:
                    joined.add(table)
                    await play_on(person, self._evening)
                    await leave(person)

    def _vacancies(self):
        for person in self.people:
            with suppress(LookupError, TableGoneError):
                if person.table and person.view.you and vacant_seats(person.view.table):
                    yield person.table

    async def _take_vacancy(self, person, table):
        def settled(view):
            return self._evening.closing or view.table.phase != "playing" or not vacant_seats(view.table)

        with suppress(TableGoneError):
            await person.watch(table)
            while not await person.until(settled, 0.5):
                pass
            if person.view.table.phase == "between" and (seats := vacant_seats(person.view.table)):
                return await get_seat(person, lambda _: Sit(table=table, chair=seats[0]))
        return False

    async def _renames(self, random):
        """Beside whatever else they are doing, so that most come in mid-game."""
        number = 0
        while not self._evening.closing:
            await asyncio.sleep(2 * random.random())
            if (person := random.choice(self.people)).client and random.random() < 0.3:
                await person.rename(f"{NEW_NAME} {(number := number + 1)}")

    async def _companion(self, person, friend):
        """Looks on wherever the friend plays, and so sees what the table does without them."""
        await person.open_tab()
        while not self._evening.closing:
            with suppress(TableGoneError):
                if friend.table not in (None, person.table):
                    await person.watch(friend.table)
            await asyncio.sleep(0.2)

    async def _spectator(self, person):
        while not self._evening.closing:
            lobby, _ = await person.visit_lobby()
            if person.random.random() < 0.3:
                await person.client.send(Say(room="lobby", id=new_id(), phrase="hello"))
            await asyncio.sleep(1)
            playing = [table["id"] for table in lobby["tables"] if table["phase"] == "playing"]
            with suppress(TableGoneError):
                if playing:
                    await person.watch(person.random.choice(playing))
                    await person.until(lambda _: self._evening.closing, 15)
