"""Games at one table, as the frames that their people are sent. tests/scenes.py hands them to Vitest."""

import json
from collections import defaultdict
from itertools import count
from random import Random

from pisti_protocol.base import new_id
from pisti_protocol.from_browser import Remove
from pisti_protocol.internal.to_table import Conduct, GivenDeck, GivenGame
from pisti_protocol.occasions import EventRound, Occasion
from pisti_protocol.options import Options
from pisti_rules import DECK, answer_move, card_move
from tests.services.games import setup
from tests.table.climbs import climbed
from tests.table.room import AYŞE, BARAN, ECE, PEOPLE, TABLE, ReservedRoom, Room


class Recording:
    """Keeps the frames that each of `readers` is sent."""

    readers = ()

    def step(self, step, **options):
        super().step(step, **options)
        frames = self.__dict__.setdefault("frames", defaultdict(list))
        for person in self.readers if self.table.game else ():
            frames[person.name].append(json.loads(self.frame(person)))


class RecordedRoom(Recording, Room):
    readers = (AYŞE, BARAN)


class RecordedDeck(Recording, ReservedRoom):
    """Ayşe deals these cards, to herself and Baran."""

    readers = (AYŞE,)

    def __init__(self, cards, **options):
        game = GivenGame(
            occasion=Occasion(event=EventRound(event=new_id(), round=1, rounds=1, deals=1)),
            options=Options(seats=2, **options),
            decks=[GivenDeck(tuple(cards), dealer=0)],
        )
        super().__init__(Conduct(table=TABLE, opening=game, people=[AYŞE, BARAN]))
        for seat, person in enumerate(self.people):
            self.sit(person, seat)


def seated(kind, others, seed=0, **options):
    room = kind(setup(others, **options), seed)
    for person in PEOPLE[1 : 1 + others.count("H")]:
        room.sit(person)
    return room


def last_frames(room):
    """By name, of each person who played and of Ece, who watched."""
    played = [stint.player for stint in room.results[-1].stints if stint.player]
    return {person.name: json.loads(room.frame(person)) for person in (*played, ECE)}


def first_where(condition, play):
    return next(filter(condition, map(play, count())))


def plain_deal():
    room = seated(RecordedRoom, "CCC")
    room.play_game()
    return room.frames[AYŞE.name]


def bluff_deal():
    """Both seats claim at every chance, and doubt now and then."""
    room = RecordedDeck(Random(2).sample(DECK, len(DECK)), bluff=True, open_bottom=True)
    while room.table.phase == "playing":
        deal = room.table.game.deal
        if deal.asked:
            room.move(False, answer_move(challenge=len(deal.claims) % 3 == 0))
        else:
            room.move(False, card_move(deal.hands[deal.turn][0], claim=bool(deal.stake)))
    return room.frames[AYŞE.name]


def jack_on_a_lone_jack():
    first = ["2S", "3S", "4S", "5H", "5S", "JC", "2H", "7C", "JD", "8D", "7D", "9D"]
    room = RecordedDeck([*first, *(card for card in DECK if card not in first)], bluff=True)
    for card in ("5S", "JD", "JC"):
        room.move(False, card)
    return room.frames[AYŞE.name]


def each_kind_of_table():
    kinds = {others: (others, {}) for others in ("HHH", "HHC", "CHC", "CCC")}
    kinds |= {
        "two": ("C", {"rules": "coffeehouse", "level": "hard"}),
        "three": ("CC", {"target": 101, "turn_seconds": 15, "level": "hard"}),
        "no partners": ("CCC", {"partners": False, "target": 151, "turn_seconds": 60, "level": "hard"}),
    }
    scenes = {}
    for name, (others, options) in kinds.items():
        room = seated(Room, others, **options)
        room.play()
        people = PEOPLE[: 1 + others.count("H")]
        scenes[name] = {person.name: json.loads(room.frame(person)) for person in people}
    return scenes


def draw():
    def play(seed):
        room = seated(Room, "HHH", seed)
        room.play_game()
        return room

    return last_frames(first_where(lambda room: room.results[-1].winner is None, play))


def baran_leaves(seed, kind=Room):
    room = seated(kind, "H", seed)
    room.leave(BARAN)
    room.play_game()
    return room


def stand_in_wins():
    return last_frames(first_where(lambda room: room.results[-1].winner == 1, baran_leaves))


def leavers_last_card():
    """Baran deals, so the last card is played for him."""
    seed = next(seed for seed in count() if baran_leaves(seed).view().table.game.deal.dealer == 1)
    return baran_leaves(seed, RecordedRoom).frames[AYŞE.name][-2:]


def back_too_late():
    """Baran's seat wins, but a computer has played most of its turns."""

    def play(seed):
        room = seated(Room, "H", seed)
        room.drop(BARAN)
        room.play_game()
        room.present.add(BARAN.id)
        room.notice()
        return room

    return last_frames(first_where(lambda room: room.results[-1].winner == 1, play))


def buried_jack():
    """Baran sees the deal to its end."""
    rest = [card for card in Random(3).sample(DECK, len(DECK)) if card != "JH"]
    room = RecordedDeck([*rest[:3], "JH", *rest[3:]])
    room.readers = (BARAN,)
    room.play()
    return room.frames[BARAN.name]


def reader_left_behind():
    """At Play now's table Baran comes to Ayşe's result, the next game starts, and she joins it."""
    room = RecordedRoom(setup("HHH"), by_play_now=True)
    room.wait()
    room.play_game()
    room.sit(BARAN, by_play_now=True)
    reading = room.frames[AYŞE.name][-1]
    room.wait()
    begun = room.frames[AYŞE.name][-1]
    room.sit(AYŞE, 0)
    return {"reading": reading, "begun": begun, "joined": room.frames[AYŞE.name][-1]}


def host_removes_and_leaves():
    """A public table that waits, from which Ayşe removes Ece and then goes herself."""
    room = Room(setup("HHH"))
    room.sit(BARAN)
    room.sit(ECE)
    room.act(AYŞE, Remove, player=ECE.id)
    room.leave(AYŞE)
    return {person.name: json.loads(room.frame(person)) for person in (AYŞE, BARAN, ECE)}


def top_of_the_ladder():
    return json.loads(climbed(9).frame(AYŞE))


SCENES = (
    top_of_the_ladder,
    buried_jack,
    reader_left_behind,
    host_removes_and_leaves,
    plain_deal,
    bluff_deal,
    jack_on_a_lone_jack,
    each_kind_of_table,
    draw,
    stand_in_wins,
    leavers_last_card,
    back_too_late,
)
