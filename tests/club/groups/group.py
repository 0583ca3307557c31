"""A group with no site around it, on one connection."""

from pisti_club import inbox
from pisti_club.clock import now
from pisti_club.groups import boards, founding, invitations, members, records, views
from pisti_protocol.base import new_id
from pisti_protocol.groups import GroupChange, NewGroup
from pisti_protocol.internal import to_club_groups as asks
from pisti_protocol.internal.to_club import ClubLetter
from pisti_protocol.options import Options
from pisti_protocol.results import GameResult, SheetLine, Stint

ZONE = "Europe/Istanbul"


def game(table, people, winner=0, pistis=(0, 0, 0, 0), **changes):
    """A private game's letter. `people` are by seat, with None for a computer."""
    options = changes.pop("options", Options(seats=len(people), private=True))
    sides = 2 if options.partners else len(people)
    stints = [
        Stint(seat=seat, player=person, computer=None if person else seat, turns=12, pistis=pistis[seat])
        for seat, person in enumerate(people)
    ]
    for stint in stints:
        stint.outcome = "drawn" if winner is None else "won" if stint.seat % sides == winner else "lost"
    totals = [10 + (side == winner) for side in range(sides)]
    fields = {
        "id": new_id(),
        "at": now(),
        "ending": "finished",
        "options": options,
        "stints": stints,
    } | changes
    sheet = [SheetLine(deal=new_id(), points=totals)]
    return ClubLetter(game=GameResult(**fields, sheet=sheet, totals=totals, winner=winner), table=table)


class Group:
    def __init__(self, connection, founder, *others, table=None, name="Bizim masa"):
        """With a table, the others are those who sit at it. Without one they join by the link."""
        self.connection, self.founder = connection, founder
        new = NewGroup(name=name, table=table)
        ask = asks.Found(group=new_id(), founder=founder, new=new, present=[founder, *others])
        self.id = founding.found(connection, ask, ZONE).group
        for person in () if table else others:
            self.join(person)

    @property
    def key(self):
        return records.find(self.connection, self.id).key

    @property
    def table(self):
        return invitations.of_group(self.connection, self.id)[0]

    def about(self, reader=None, key=None):
        return asks.AboutGroup(group=self.id, reader=reader and reader.id, key=key)

    def by(self, person):
        return {"group": self.id, "player": person.id}

    def view(self, reader, key=None):
        return views.show(self.connection, self.about(reader, key)).group

    def roles(self, reader=None):
        listed = views.members_of(self.connection, self.about(reader, self.key)).members
        return {member.player.name: member.role for member in listed}

    def yazboz(self, reader=None):
        return boards.read(self.connection, self.about(reader, self.key))

    def join(self, person, key=None):
        members.join(self.connection, asks.Join(group=self.id, player=person, key=key or self.key))

    def leave(self, person):
        members.leave(self.connection, asks.ByMember(**self.by(person)))

    def set_role(self, actor, person, role):
        members.set_role(self.connection, asks.SetRole(**self.by(actor), other=person.id, role=role))

    def change(self, actor, **change):
        records.change(self.connection, asks.Change(**self.by(actor), change=GroupChange(**change)))

    def play(self, *arguments, **changes):
        inbox.store(self.connection, [letter := game(self.table.id, *arguments, **changes)])
        return letter
