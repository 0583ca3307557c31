"""A bluff table for two people, with a deck on which each outcome of a claim can be played."""

from pisti_client import my_turn
from pisti_protocol.base import new_id
from pisti_protocol.from_browser import Sit
from pisti_protocol.internal import to_table
from pisti_protocol.internal.to_table import Conduct, GivenDeck, GivenGame
from pisti_protocol.occasions import EventRound, Occasion
from pisti_protocol.options import Options
from pisti_rules import DECK
from tests.sites import nats_of

# The first pile, then packets by turns. Each packet is in the order in which it is to be played.
FIRST_CARDS = "2S 3S 4S 5H  5S 7C 2H JC  7D 8D JD 9D  3C 4C 6C QC  3D KH 6D QD"
# Whatever lies there, the second seat's jack clears it, and so the last card falls on a lone ten.
LAST_CARDS = "AC AD AH TC  KC KD JS TS"


def bluff_deck():
    first, last = FIRST_CARDS.split(), LAST_CARDS.split()
    return (*first, *(card for card in DECK if card not in first + last), *last)


async def deal_bluff_deck(site, first, second):
    """Seats both. Only a tournament's table takes a given deck and two people, so it passes for one."""
    game = GivenGame(
        occasion=Occasion(event=EventRound(event=new_id(), round=1, rounds=1, deals=1)),
        options=Options(seats=2, bluff=True, open_bottom=True, last_card_pisti=False),
        decks=[GivenDeck(bluff_deck(), dealer=1)],
    )
    order = Conduct(table=new_id(), opening=game, people=[first.player, second.player])
    async with nats_of(site) as bus:
        await bus.request(to_table.CONDUCT.subject, order.to_bytes(), 10)
    for seat, client in enumerate((first, second)):
        await client.take_seat(Sit(table=order.table, chair=seat))
    return f"/t/{order.table}"


async def move_in_turn(client, move=None):
    """Makes the move, or plays the first card, when the client's turn comes."""
    view = await client.until(my_turn)
    await client.play(move or view.you.hand[0])
