"""Records a data folder as release 48bea13 leaves it, and what that release answered.

    python tests/upgrade/record_48bea13.py CHECKOUT_OF_48bea13

The script runs itself again with that checkout's libs and services first on PYTHONPATH, so the site, the
client and the test helpers are all the release's. It replaces two files beside itself:

48bea13.tar.gz  secrets.json and redis/, after every process was killed. The secrets guard nothing else.
48bea13.json    `players`, `deals` and `reviews`: the answers before the lobby was killed.
                `tables`, `closed_tables`, `outbox` and `sanctions`: how things stood at the end.
                `after_restart`: the answers that change once the release has delivered that outbox.

Open the folder with the PISTI_KEEP_DAYS in `settings`, or the lobby drops the old deals. The sanctions last
ten years, the most that `pisti admin` allows.
"""

import asyncio
import json
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path

import checkout

if __name__ == "__main__":
    checkout.enter("48bea13", __doc__)

# These are the release's modules, which the import sorter may not find in this tree.
# isort: off
from recorder import (
    DAY_LONG_CLOCKS,
    Recorder,
    all_delivered,
    get,
    go_on,
    leave,
    letters_in,
    pack,
    play_until,
    seat,
    unpack,
)
from pisti_cli.local_site import LocalSite
from pisti_client import Account
from pisti_protocol import subjects
from pisti_protocol.commands import Sanction, partition_of
from pisti_protocol.from_browser import Learn
from pisti_protocol.to_browser import Closed
from tests.chaos.bus_proxy import BusProxy
from tests.chaos.faults import kill
from tests.services.games import deal_of, play_deal
from tests.sites import TEST_SETTINGS, eventually, nats_of, redis_of, variables

RELEASE = "48bea13"
ARCHIVE, ANSWERS = (Path(__file__).with_name(f"{RELEASE}.{kind}") for kind in ("tar.gz", "json"))
SETTINGS = variables(TEST_SETTINGS | {"keep_days": 36_500} | DAY_LONG_CLOCKS)
LONGEST_SANCTION_SECONDS = 5_256_000 * 60


class Recording(Recorder):
    partition_of = staticmethod(partition_of)

    def __init__(self, site, bus, redis, stack):
        super().__init__(site, redis, stack)
        self.bus = bus
        self.deals, self.reviews, self.sanctions, self.closed = [], [], [], []

    async def finish_deal(self, label, people):
        view = (await play_deal(people))[0]
        self.deals.append({"label": label, "id": view.table.game.deal.id})
        return view

    async def game(self, label, people, others, **options):
        await self.finish_deal(label, await seat(people, others, **options))
        await self.disperse(people)

    async def past_games(self):
        veteran = await self.player("renamed")
        await self.game("easy_1", [veteran], "C")
        veteran.player = await veteran.account.rename("Çağrı İşgör Üçöz")
        await self.game("easy_2", [veteran], "CCC")
        await self.game("medium_1", [veteran], "CCC", level="medium")
        await self.game("medium_2", [veteran], "CC", level="medium", rules="coffeehouse")
        reviewed = self.deals[0]["id"]
        answer = await get(self.site, f"deals/{reviewed}/review/0")
        self.reviews.append({"deal": reviewed, "seat": 0, "answer": answer})

        await self.game("pair", await self.people("pair_1", "pair_2"), "H")
        await self.game("four", await self.people("four_1", "four_2", "four_3", "four_4"), "HHH")

        match = await seat(await self.people("match_51"), "C", target=51)
        while (
            await self.finish_deal(f"match_51_{deal_of(match[0]).number}", match)
        ).table.phase == "between":
            await go_on(match)
        await self.disperse(match)

        stayer, leaver = both = await seat(await self.people("stand_in_stayer", "stand_in_leaver"), "H")
        await play_until(both, 10)
        await leave(leaver)
        await self.finish_deal("stand_in", [stayer])
        await self.disperse([stayer])

        learner = await self.player("lesson_finished")
        await learner.take_seat(Learn())
        await self.finish_deal("lesson", [learner])
        await self.disperse([learner])

        await self.player("cookie_only")

    async def deletions(self):
        both = await self.people("deleted", "deleted_opponent")
        await self.game("deleted", both, "H")
        # Through an account of its own, so that the client keeps the old cookie.
        await Account(self.site.url, both[0].account.cookie).delete()

        first_device = await self.player("deleted_then_played")
        await self.game("before_deletion", [first_device], "C")
        old_cookie = first_device.account.cookie
        await first_device.account.delete()
        await first_device.close()
        await self.game("after_deletion", [await self.player("deleted_then_played", old_cookie)], "C")

    async def live_tables(self):
        private = await self.people("private_host", "private_guest")
        self.tables["private_waiting"] = await seat(private, "HHH", private=True)

        rivals = self.tables["finished"] = await seat(await self.people("tally_1", "tally_2"), "H")
        for number in range(1, 20):
            view = await self.finish_deal(f"tally_{number}", rivals)
            if sum(chair.wins for chair in view.table.chairs) == 3:
                break
            await go_on(rivals)

        match = await seat(await self.people("mid_match_1", "mid_match_2"), "HCC", target=151)
        await self.finish_deal("mid_match_1", match)
        await go_on(match)
        self.tables["mid_match"] = match

        stayer, leaver = both = await seat(await self.people("mid_game_stayer", "mid_game_gone"), "H")
        await play_until(both, 6)
        await leave(leaver)
        await leaver.until(lambda view: view.table.chairs[1].left)
        await all_delivered(self.redis)
        self.tables["mid_game"] = [stayer]
        self.tables["public_waiting"] = await seat([leaver], "HHH")

        async def gone():
            state = json.loads(await self.redis.hget(self.table_key(stayer.view.table.id), "state"))
            return state["chairs"][1]["occupant"]["gone"]

        await eventually(gone)

        self.tables["mid_lesson"] = await self.people("mid_lesson")
        await self.tables["mid_lesson"][0].take_seat(Learn())

        # Nobody can be seated once the lobby is dead.
        for label in ("outbox_counted", "outbox_uncounted"):
            self.tables[label] = await seat(await self.people(f"{label}_1", f"{label}_2"), "H")
            await play_until(self.tables[label], 47)
        await seat(await self.people("outbox_closer"), "H")

    async def answers(self):
        await all_delivered(self.redis)
        for deal in self.deals:
            deal["answer"] = await get(self.site, f"deals/{deal['id']}")
        return [
            {
                "label": label,
                "cookie": client.account.cookie,
                "id": client.player.id,
                "name": client.player.name,
                "games": await get(self.site, "me/games", client.account.cookie),
            }
            for label, client in self.players.items()
        ]

    async def impose(self, label, kind, target):
        sanction = Sanction(kind=kind, target=target, seconds=LONGEST_SANCTION_SECONDS)
        async with nats_of(self.site) as nats:
            await nats.request(subjects.SANCTION.subject, sanction.to_bytes(), timeout=10)
        until = int(await self.redis.zscore("lobby:{sanctions}", f"{kind} {target}"))
        self.sanctions.append({"label": label, "kind": kind, "target": target, "until": until})

    async def outage(self):
        # The lobby counts this game, but its acknowledgements are lost.
        counted = self.tables["outbox_counted"]
        self.bus.meddlers.append(lambda subject, delays: [] if "_INBOX." in subject else delays)
        await play_deal(counted)

        async def heard():
            view = counted[0].view.table
            listed = json.loads(await self.redis.hget("lobby:{directory}:tables", view.id))
            games = [f"lobby:player:{{{client.player.id}}}:games" for client in counted]
            kept = await self.redis.hexists("lobby:{archive}:items", f"deal:{view.game.deal.id}")
            return kept and listed["phase"] == "finished" and await self.redis.exists(*games) == len(games)

        await eventually(heard)
        await kill(self.site.processes("lobby"))
        self.bus.meddlers.pop()

        await play_deal(self.tables["outbox_uncounted"])
        closer = self.players["outbox_closer"]
        self.closed.append({"label": "outbox_closed", "id": closer.view.table.id, "host": closer.label})
        await leave(closer)
        await closer.expect(Closed)

    async def run(self):
        await self.past_games()
        await self.deletions()
        muted, banned = await self.people("muted", "banned")
        await self.game("sanctioned", [muted, banned], "H")
        await self.live_tables()

        # Redis then has both a snapshot and a log to load.
        await self.shorten_log()
        for label, plies in (("mid_match", 21), ("mid_game", 19), ("mid_lesson", 9)):
            await play_until(self.tables[label], plies)

        # Before the ban, which refuses that player's requests.
        players = await self.answers()
        await self.impose("muted", "mute", muted.player.id)
        await self.impose("banned", "ban", banned.player.id)
        await self.impose("address", "ban", "192.0.2.7")

        await self.outage()
        # Redis goes last, so that what is read from it here is what it leaves.
        await kill([process for process in self.site.processes() if process.name != "redis"])
        answers = {
            "release": RELEASE,
            "recorded_at": time.time_ns() // 1_000_000,
            "settings": SETTINGS,
            "players": players,
            "deals": self.deals,
            "reviews": self.reviews,
            "sanctions": self.sanctions,
            "tables": [await self.describe(label, people) for label, people in self.tables.items()],
            "closed_tables": self.closed,
            "outbox": await letters_in(self.redis),
        }
        await kill(self.site.processes())
        return answers


async def record(folder):
    async with asyncio.timeout(300), AsyncExitStack() as stack:
        bus = await stack.enter_async_context(BusProxy())
        site = LocalSite(folder, env=SETTINGS, restart=False, nats_via=bus.in_front_of)
        await stack.enter_async_context(site)
        checkout.check_imports(site)
        redis = await stack.enter_async_context(redis_of(site))
        return await Recording(site, bus, redis, stack).run()


async def after_restart(folder, answers):
    async with LocalSite(folder, env=SETTINGS) as site, redis_of(site) as redis:
        await all_delivered(redis)
        games = {}
        for player in answers["players"]:
            if player["label"] != "banned":
                history = await get(site, "me/games", player["cookie"])
                if history != player["games"]:
                    games[player["label"]] = history
        deals = []
        for table in answers["tables"]:
            if table["label"].startswith("outbox"):
                deal = next(iter(table["frames"].values()))["table"]["game"]["deal"]["id"]
                deals.append(
                    {"label": table["label"], "id": deal, "answer": await get(site, f"deals/{deal}")}
                )
        return {"games": games, "deals": deals}


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folder, copy, packed = (Path(scratch, name) for name in ("site", "copy", ARCHIVE.name))
        answers = asyncio.run(record(folder))
        pack(folder, packed, "secrets.json", "redis")
        unpack(packed, copy)
        answers["after_restart"] = asyncio.run(after_restart(copy, answers))
        ARCHIVE.write_bytes(packed.read_bytes())
    ANSWERS.write_text(json.dumps(answers, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
