"""Deals from fixed decks, played so badly that each has mistakes to learn from."""

import time
from random import Random

from pisti_club import inbox
from pisti_club.db.database import Database
from pisti_club.settings import ClubSettings
from pisti_club.training import judge
from pisti_protocol.base import new_id
from pisti_protocol.http import RecordedSeat, StoredDeal
from pisti_protocol.internal import to_club
from pisti_protocol.options import Options
from pisti_rules import DECK, record_of, score, start_deal, takes
from tests.club.letters import judgement
from tests.sites import nats_of

SEAT = 1


def careless_deal(player, seats, seed):
    """The player, in `SEAT`, captures only when forced to; the others whenever they can."""
    options, deck = Options(seats=seats), tuple(Random(seed).sample(DECK, len(DECK)))
    deal = start_deal(options.deal_rules(), 0, deck)
    while not deal.over:
        hand = sorted(deal.hands[deal.turn], key=lambda card: bool(deal.pile) and takes(card, deal.pile[-1]))
        deal = deal.play(hand[0 if deal.turn == SEAT else -1])
    chairs = [RecordedSeat(kind="computer", player=None, computer=seat) for seat in range(seats)]
    chairs[SEAT] = RecordedSeat(kind="human", player=player, computer=None)
    return StoredDeal(
        id=new_id(),
        at=time.time_ns() // 1_000_000,
        options=options,
        seats=chairs,
        sides=score(deal),
        record=record_of(deal, deck, "0" * 32),
        stood_in=[],
    )


async def store_careless_deals(site, client, *seats):
    """One deal for each number of seats."""
    async with nats_of(site) as bus:
        for seed, count in enumerate(seats):
            letter = to_club.ClubLetter(deal=careless_deal(client.player, count, seed))
            await bus.request(to_club.LETTER.subject, letter.to_bytes(), 10)


async def store_judged_deals(site, client, seats, partners, losses):
    """Straight into the database, since judging so many would take minutes. The oldest is first."""
    first = careless_deal(client.player, seats, 0)
    options, choices = Options(seats=seats, partners=partners), 36 // seats

    def store(connection):
        for number, lost in enumerate(losses):
            deal = first.model_copy(update={"id": new_id(), "at": first.at + number, "options": options})
            inbox.store(connection, [to_club.ClubLetter(deal=deal)])
            judge.keep(connection, deal, judgement(deal, SEAT, lost / choices))

    database = Database(ClubSettings(data_dir=site.data_dir, database_url=None).database)
    await database.write(store)
    database.engine.dispose()
