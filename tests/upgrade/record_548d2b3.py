"""Records a data folder and a backup as release 548d2b3 leaves them, and what that release answered.

    python tests/upgrade/record_548d2b3.py CHECKOUT_OF_548d2b3

The checkout needs its page built. The site's clock is set to the year 2099, so that a test on any earlier day
can step forward to the same hour, when nothing has expired. It replaces three files beside itself:

548d2b3.tar.gz  secrets.json, club.sqlite and redis/, after every process was killed.
548d2b3.backup  `pisti backup` of the same moment. The secrets of both guard nothing else.
548d2b3.json    `players`, `events` and `tables`: how things stood at the end.
                `answers`: what the release said on a copy of the folder, once its outbox was delivered.
"""

import asyncio
import json
import re
import subprocess
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from datetime import datetime
from pathlib import Path

import checkout

if __name__ == "__main__":
    checkout.enter("548d2b3", __doc__)

# These are the release's modules, which the import sorter may not find in this tree.
# isort: off
from recorder import DAY_LONG_CLOCKS, Recorder, all_delivered, get, letters_in, pack, play_until, seat, unpack
from pisti_client import Account
from pisti_protocol.accounts import Me
from pisti_protocol.base import new_id
from pisti_protocol.events import EventOrder, EventPlan, EventSeat
from pisti_protocol.from_browser import PlayDaily, Say, Sit
from pisti_protocol.internal.calls import Nothing
from pisti_protocol.internal.to_table import partition_of
from pisti_protocol.moderation import Act, NewReport
from pisti_protocol.to_browser import Chat
from pisti_rules import CHALLENGE, card_move
from tests.chaos.faults import kill
from tests.services.games import PASSWORD, deal_of, in_turn, judged, play_deal
from tests.sites import TEST_SETTINGS, admin, eventually, redis_of, variables
from tests.stepped_clock import SteppedSite

RELEASE = "548d2b3"
FOLDER, BACKUP, ANSWERS = (
    Path(__file__).with_name(f"{RELEASE}.{kind}") for kind in ("tar.gz", "backup", "json")
)
SETTINGS = variables(TEST_SETTINGS | DAY_LONG_CLOCKS | {"day_zone": None})
NOON = int(datetime.fromisoformat("2099-06-03 12:00+03:00").timestamp())
OWN_PATHS = ("me", "me/games", "me/friends", "me/invitations", "daily", "leaderboard", "events")


def site_at(folder, moment):
    folder.mkdir(exist_ok=True)
    site = SteppedSite(folder, env=SETTINGS, restart=False)
    site.step(moment - int(time.time()) - site.seconds_ahead)
    return site


class Recording(Recorder):
    partition_of = staticmethod(partition_of)

    def __init__(self, site, redis, stack):
        super().__init__(site, redis, stack)
        self.logins, self.void_cookies, self.events = {}, {}, {}
        self.public = []
        """Paths that anyone may ask for."""

    async def member(self, label, username):
        account = Account(self.site.url)
        await account.start()
        code = (await account.sign_up(username, PASSWORD)).recovery_code
        self.logins[label] = {"username": username, "password": PASSWORD, "recovery_code": code}
        return await self.player(label, account.cookie)

    async def operator(self, *words):
        done = await admin(self.site, *words)
        assert done.exit_code == 0, done.output
        return done.stdout

    async def game(self, people, others, **options):
        table = (await play_deal(await seat(people, others, **options)))[0].table
        self.public += [f"deals/{table.game.deal.id}", f"games/{table.game.id}/ratings"]
        await self.disperse(people)
        return table.game.deal.id

    async def accounts(self):
        ayşe, baran = await self.member("moderator", "Ayşe Çınar"), await self.member("rival", "Baran")
        await self.operator("grant", "Ayşe Çınar")
        phone, lost = Account(self.site.url), Account(self.site.url)
        for device in (phone, lost):
            await device.sign_in("Ayşe Çınar", PASSWORD)
        await self.player("moderators_phone", phone.cookie)
        self.void_cookies["signed_out"] = lost.cookie
        await lost.sign_out()

        token = (await ayşe.account.make_engine("Şimşek 2")).token
        engine = Account(self.site.url)
        await engine.sign_in_as_engine(token)
        self.logins["engine"] = {"token": token}
        await self.game([ayşe, await self.player("engine", engine.cookie)], "H")

        for _ in range(2):
            self.public.append(f"deals/{await self.game([ayşe, baran], 'H')}/review/0")

        merged = await self.player("merged")
        await self.game([merged], "CCC")
        await self.players.pop("merged").close()
        self.void_cookies["merged"] = merged.account.cookie
        await merged.account.sign_in("Baran", PASSWORD)
        await merged.account.request("POST", "account/guest", Me)

    async def guests(self):
        ayşe, baran = self.players["moderator"], self.players["rival"]
        cem, deleted, _ = await self.people("guest", "deleted", "cookie_only")
        cem.player = await cem.account.rename("Çağrı İşgör", 17)
        await self.game([cem, deleted], "H", private=True)
        # Its socket has been refused the table that it left.
        await cem.close()
        cem = await self.player("guest", cem.account.cookie)
        self.void_cookies["deleted"] = deleted.account.cookie
        await self.players.pop("deleted").account.delete()
        tablet = Account(self.site.url)
        await tablet.adopt((await cem.account.transfer_code()).code)
        await self.player("guests_tablet", tablet.cookie)
        for asker, asked in ((ayşe, baran), (baran, ayşe), (cem, ayşe)):
            await asker.account.befriend(asked.player.id)

    async def bluff(self):
        """A finished game with a lie and a challenge, and a running one whose claim awaits its answer."""
        for people, finish in (
            ([self.players["guest"], self.players["rival"]], True),
            (await self.people("bluff_1", "bluff_2"), False),
        ):
            await seat(people, "H", bluff=True)
            while not deal_of(player := (await in_turn(people))[0]).stake:
                await play_until(people, len(deal_of(player).plays) + 1)
            await player.play(card_move(player.view.you.hand[0], claim=True))
            asked, _ = await in_turn(people)
            if finish:
                await asked.play(CHALLENGE)
                deal = (await play_deal(people))[0].table.game.deal.id
                self.public += [f"deals/{deal}", f"deals/{deal}/review/1"]
                await self.disperse(people)
        self.tables["bluff"] = people

    async def daily(self):
        for label, decks in (("moderator", 3), ("guest", 3), ("mid_daily", 1)):
            client = self.players.get(label) or await self.player(label)
            for _ in range(decks):
                await client.take_seat(PlayDaily())
                await client.play_deal()
            await self.disperse([client])
        await client.take_seat(PlayDaily())
        self.tables["daily"] = [client]

    async def moderation(self):
        ayşe, baran, cem = (self.players[label] for label in ("moderator", "rival", "guest"))
        muted, banned = await self.people("muted", "banned")
        await muted.account.rename("Kabadayı")
        await muted.watch_lobby()
        lines = [new_id(), new_id()]
        for line, text in zip(lines, ("kaba bir söz", "bir tane daha"), strict=True):
            await muted.send(Say(room="lobby", id=line, text=text))
            await muted.expect(Chat, lambda chat, line=line: line in [each.id for each in chat.lines])
        await banned.account.rename("Zorba")
        await baran.account.block(muted.player.id)
        for reporter, report in (
            (baran, NewReport(kind="line", player=muted.player.id, line=lines[0], note="Yine o")),
            (cem, NewReport(kind="line", player=muted.player.id, line=lines[1])),
            (cem, NewReport(kind="name", player=banned.player.id)),
        ):
            await reporter.account.request("POST", "reports", Nothing, report)
        first = (await get(self.site, "mod/reports", ayşe.account.cookie))["reports"][0]["id"]
        for act in (
            {"kind": "remove_line", "line": lines[0], "report": first},
            {"kind": "reset_name", "reason": "Uygunsuz"},
            {"kind": "mute", "reason": "Nazik ol", "minutes": 1440},
        ):
            await ayşe.account.request("POST", "mod/acts", Nothing, Act(player=muted.player.id, **act))
        for target in (banned.player.id, "192.0.2.7"):
            await self.operator("ban", target, "--minutes", "1440", "--reason", "Hile")

    async def start_event(self, label, people, **plan):
        """The people of each table, seated."""
        organiser = self.players["moderator"].account
        event = self.events[label] = await organiser.organise(EventPlan(deals=1, **plan))
        for client in people:
            await client.account.enter(event)
        await organiser.order(event, EventOrder(kind="start"))
        tables = {}
        for client in people:
            chair = await client.expect(EventSeat, lambda chair: chair.event == event)
            await client.take_seat(Sit(table=chair.table, chair=chair.chair))
            tables.setdefault(chair.table, []).append(client)
        return list(tables.values())

    async def tournaments(self):
        people = [self.players[label] for label in ("moderator", "rival", "guest")]
        await self.start_event("finished", people, name="Bahar Kupası", rounds=1, pairing="fixed")
        await play_deal(people)
        event = self.events["finished"]

        async def finished():
            return (await people[0].account.event(event)).event.phase == "finished"

        await eventually(finished)
        self.public += [f"events/{event}/decks/0", f"events/{event}/players/{people[1].player.id}"]

        added = await self.operator("event", "add", "Cuma Gecesi", "--at", "2099-06-05 21:00", "--every", "7")
        self.events["recurring"] = re.search("[0-9a-f]{16}", added)[0]
        await people[1].account.enter(self.events["recurring"])

        entrants = await self.people(*(f"entrant_{number}" for number in range(10)))
        done, *playing = await self.start_event("mid_round", entrants, name="Yaz", rounds=2, listed=True)
        await play_deal(done)
        self.tables["round_in_outbox"], self.tables["round"] = playing
        self.public += [f"events/{each}{part}" for each in self.events.values() for part in ("", "/decks")]

    async def training(self):
        """Every deal is judged, so the answers come from what is stored."""
        await all_delivered(self.redis)
        for label in ("moderator", "rival", "guest", "mid_daily"):
            await judged(self.players[label])
        for path in self.public:
            await get(self.site, path)
        account = self.players["moderator"].account
        right, wrong, *_ = (await account.puzzles()).puzzles
        assert await account.answer_puzzle(right.id, right.play.solutions[0])
        assert not await account.answer_puzzle(wrong.id, wrong.play.card)

    async def run(self, backup):
        for part in (self.accounts, self.guests, self.bluff, self.daily, self.tournaments, self.training):
            await part()
        await self.moderation()
        for label, names in (("rated", ("Deniz", "Emre")), ("rated_in_outbox", ("Fatma", "Gül"))):
            self.tables[label] = await seat([await self.member(name.lower(), name) for name in names], "H")
        # Redis then has both a snapshot and a log to load.
        await self.shorten_log()
        for label, plies in (("rated", 21), ("round", 30), ("daily", 9)):
            await play_until(self.tables[label], plies)
        await all_delivered(self.redis)

        await kill(self.site.processes("club"))
        for label in ("rated_in_outbox", "round_in_outbox"):
            await play_deal(self.tables.pop(label))
        await kill([process for process in self.site.processes() if process.name != "redis"])
        pisti = Path(sys.executable).with_name("pisti")
        await asyncio.to_thread(
            subprocess.check_call, [pisti, "backup", backup, "--data", self.site.data_dir]
        )
        state = {
            "release": RELEASE,
            "recorded_at": int(time.time()) + self.site.seconds_ahead,
            "players": {
                label: {"cookie": client.account.cookie, "id": client.player.id} | self.logins.get(label, {})
                for label, client in self.players.items()
            },
            "void_cookies": self.void_cookies,
            "events": self.events,
            "tables": [await self.describe(label, people) for label, people in self.tables.items()],
            "outbox": sorted(await letters_in(self.redis)),
        }
        await kill(self.site.processes())
        return state

    def questions(self):
        """Who asks, and for what."""
        yield from ((None, path) for path in self.public)
        for label in ("moderator", "rival", "guest"):
            yield from ((label, path) for path in (*OWN_PATHS, "me/progress", "me/puzzles"))
            yield "muted", f"players/{self.players[label].player.id}"
        for label in ("moderator", "rival"):
            yield label, "me/devices"
        yield from (("moderator", path) for path in ("me/engines", "mod/reports", "mod/sanctions", "mod/log"))
        yield from ((label, "me") for label in self.players)
        yield from ((label, "me/games") for label in ("engine", "fatma", "gül", "mid_daily"))
        yield from (
            (label, f"events/{self.events['mid_round']}") for label in self.players if "entrant" in label
        )


async def record(scratch):
    folder, copy, packed, backup = (scratch / name for name in ("site", "copy", "packed", "backup"))
    async with asyncio.timeout(300), AsyncExitStack() as stack:
        site = await stack.enter_async_context(site_at(folder, NOON))
        checkout.check_imports(site)
        recording = Recording(site, await stack.enter_async_context(redis_of(site)), stack)
        state = await recording.run(backup)
    assert not (folder / "club.sqlite-wal").exists(), "the backup was to fold the log into the file"
    pack(folder, packed, "secrets.json", "club.sqlite", "redis")
    unpack(packed, copy)
    async with site_at(copy, state["recorded_at"] + 60) as site, redis_of(site) as redis:
        await all_delivered(redis)
        state["answers"] = [
            {
                "who": who,
                "path": path,
                "answer": await get(site, path, who and state["players"][who]["cookie"]),
            }
            for who, path in dict.fromkeys(recording.questions())
        ]
    return state, packed.read_bytes(), backup.read_bytes()


def one_item_a_line(state):
    def written(value):
        if not isinstance(value, list):
            return json.dumps(value, ensure_ascii=False)
        return "[\n" + ",\n".join(json.dumps(item, ensure_ascii=False) for item in value) + "\n]"

    return "{\n" + ",\n".join(f'"{name}": {written(value)}' for name, value in state.items()) + "\n}\n"


def main():
    with tempfile.TemporaryDirectory() as scratch:
        state, folder, backup = asyncio.run(record(Path(scratch)))
    FOLDER.write_bytes(folder)
    BACKUP.write_bytes(backup)
    ANSWERS.write_text(one_item_a_line(state), encoding="utf-8")


if __name__ == "__main__":
    main()
