"""Letters as real games send them."""

from functools import cache

from pisti_club.clock import DAY, now
from pisti_protocol.advice import Advice, JudgedPlay, Judgement, Mistake, Reason
from pisti_protocol.base import new_id
from pisti_protocol.http import RecordedSeat, StoredDeal
from pisti_protocol.internal.invitations import InvitationUse, KeptInvitation, new_invite
from pisti_protocol.internal.to_club import ClubLetter
from pisti_protocol.options import Options
from pisti_protocol.results import GameResult, SheetLine, Stint
from pisti_rules import Claim, DealRecord, positions, record_of, replay, score
from tests.rules.cases import BLUFF_CASES
from tests.services.games import setup
from tests.table.climbs import climbed
from tests.table.room import AYŞE, BARAN, Room


def played(others="HCC", seed=0, **options):
    """Ayşe's game, with Baran if there is a chair for him."""
    room = Room(setup(others, **options), seed)
    room.now = now()
    if "H" in others:
        room.sit(BARAN)
    room.play_game()
    return ClubLetter(deal=room.change.ended_deal, game=room.change.ended_game)


@cache
def _climb(outcome):
    change = climbed(1, outcome).change
    return ClubLetter(deal=change.ended_deal, game=change.ended_game)


def on_the_ladder(person, step, outcome="won", **changes):
    """The last deal of their match against that step, and its result."""
    letter = again(between(_climb(outcome), person), **{"at": now()} | changes)
    del letter.game.sheet[1:]
    letter.game.stints[1].step = letter.deal.seats[1].step = step
    return letter


def bluffed(player, claims=None, **changes):
    """A deal of two from the referee's cases, with the player in seat 0. `claims` is by ply: challenged?"""
    case = BLUFF_CASES[12]
    options = Options(seats=2, jack_pisti=20, open_bottom=True, bluff=True)
    claims = claims or {claim["ply"]: claim["challenged"] for claim in case["claims"]}
    deck, made = tuple(case["deck"]), tuple(Claim(*each) for each in claims.items())
    deal = replay(DealRecord(options.deal_rules(), case["dealer"], deck, tuple(case["plays"]), claims=made))
    seats = [
        RecordedSeat(kind="human", player=player, computer=None),
        RecordedSeat(kind="computer", player=None, computer=0),
    ]
    fields = {"id": new_id(), "at": now(), "options": options, "seats": seats, "stood_in": []} | changes
    return ClubLetter(deal=StoredDeal(**fields, sides=score(deal), record=record_of(deal, deck, "0" * 32)))


def again(letter, **changes):
    """Another game just like it."""
    deal = letter.deal.model_copy(update={"id": new_id(), "at": changes.get("at", letter.deal.at)})
    sheet = [line.model_copy(update={"deal": deal.id}) for line in letter.game.sheet]
    return ClubLetter(
        deal=deal, game=letter.game.model_copy(update={"id": new_id(), "sheet": sheet} | changes)
    )


def between(letter, *people):
    """Another game just like it, with these people in its first seats."""
    copy = again(letter.model_copy(deep=True))
    for seat, person in enumerate(people):
        copy.game.stints[seat].player = copy.deal.seats[seat].player = person
    return copy


def invitation(others="HHH"):
    return KeptInvitation(
        table=new_id(), invite=new_invite(), host=AYŞE.id, setup=setup(others, private=True)
    )


def invited(kept, days_ago=0):
    return ClubLetter(use=InvitationUse(invitation=kept, at=now() - round(days_ago * DAY)))


def among(people, totals=(20, 10), abandoned=(), missed=6, **changes):
    """The result of a rated game, with these people in the seats."""
    stints = [
        Stint(seat=seat, player=person, turns=12, stood_in=list(range(missed)), outcome="abandoned")
        if person in abandoned
        else Stint(seat=seat, player=person, turns=12, outcome="drawn")
        for seat, person in enumerate(people)
    ]
    fields = {"id": new_id(), "at": now(), "ending": "finished", "options": Options(seats=len(people))}
    fields["rated"] = True
    sheet = [SheetLine(deal=new_id(), points=totals)]
    return ClubLetter(
        game=GameResult(**fields | {"stints": stints} | changes, sheet=sheet, totals=totals, winner=None)
    )


def judgement(deal, seat=0, lost=0.0):
    """As a bot would give, if each play with a choice lost so much, clearly, by not counting."""
    plays, mistakes, reason = [], [], Reason(kind="unseen")
    for position, card in positions(deal.record):
        if position.turn == seat:
            others = [other for other in position.legal_moves if other != card]
            cost, ply = lost * bool(others), len(position.plays)
            cards = [
                Advice(card=each, points=cost * (each != card), reason=reason) for each in (*others, card)
            ]
            habit, solutions = ("play_seen_ranks", others[:1]) if cost else (None, [])
            plays.append(
                JudgedPlay(ply=ply, card=card, cards=cards, lost=cost, habit=habit, solutions=solutions)
            )
            mistakes += [Mistake(ply=ply, played=cards[-1], better=cards[0], cost=cost)] * bool(cost)
    return Judgement(seat=seat, plays=plays, mistakes=mistakes)
