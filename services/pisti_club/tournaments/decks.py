"""A tournament's decks: their commitments at once, and all else about each only when it is open."""

from sqlalchemy import Connection

from pisti_club import blocks_and_bans
from pisti_club.players import register
from pisti_club.tournaments import store
from pisti_club.tournaments.model import scores
from pisti_club.tournaments.model.state import Deck, Tournament
from pisti_protocol.errors import Refusal
from pisti_protocol.events import (
    MISSED_DECK,
    DeckCommit,
    DeckCommits,
    OpenDeck,
    ScoreCard,
    ScoreLine,
    TablePlay,
)
from pisti_protocol.internal.to_club_tournaments import AboutDeck, AboutEntrant
from pisti_protocol.occasions import EventDeck
from pisti_rules import commitment


def is_open(connection: Connection, deck: EventDeck) -> bool:
    stored = store.find(connection, deck.event)
    return not stored or stored.tournament.is_open(deck.number)


def commits(connection: Connection, tournament_id: str) -> DeckCommits:
    tournament = store.require(connection, tournament_id).with_decks().tournament
    return DeckCommits(decks=[_commit(tournament, tournament.decks[n]) for n in sorted(tournament.decks)])


def opened(connection: Connection, ask: AboutDeck) -> OpenDeck:
    stored = store.require(connection, ask.tournament).with_decks()
    tournament = stored.tournament
    if not (deck := tournament.decks.get(ask.number)):
        raise Refusal("no_deal", "the tournament has no such deck")
    if not (commit := _commit(tournament, deck)).open:
        raise Refusal("deck_sealed", "a table has yet to finish that deck", reason="event")
    stored.with_entrants().with_tables_of(commit.round)
    named = register.shown(connection, tournament.entrants)
    people = {number: named[entrant.player] for number, entrant in tournament.by_number().items()}
    plays = [
        TablePlay(**play._asdict(), level=table.level, seats=[people[n] if n else None for n in table.seats])
        for table in tournament.tables.values()
        if (play := table.plays.get(deck.number))
    ]
    plays.sort(key=lambda play: (-play.margin, play.deal))
    return OpenDeck(
        **vars(commit), deck=deck.cards, salt=deck.salt, dealer=deck.dealer, mean=deck.mean, tables=plays
    )


def score_card(connection: Connection, ask: AboutEntrant) -> ScoreCard:
    stored = store.require(connection, ask.tournament).with_entrants([ask.player]).with_decks()
    tournament = stored.tournament
    entrant = tournament.require_entrant(ask.player)
    if entrant.state == "removed" or (
        tournament.phase != "finished" and ask.player in blocks_and_bans.banned(connection)
    ):
        raise Refusal("no_player", "that player is not in the tournament")
    stored.with_tables(entrant.tables)
    own = {score.deck: score for score in scores.of_entrant(tournament, entrant)}
    lines = [_line(tournament, number, own.get(number)) for number in range(tournament.decks_scored) if own]
    return ScoreCard(player=register.shown(connection, [ask.player])[ask.player], lines=lines)


def _line(tournament: Tournament, deck: int, score: scores.Score | None) -> ScoreLine:
    line = ScoreLine(
        deck=deck,
        round=tournament.round_of(deck),
        deal=None,
        seat=None,
        margin=None,
        mean=None,
        stood_in=0,
        score=MISSED_DECK,
    )
    if score:
        mean = tournament.decks[deck].mean or 0
        line.deal, line.seat, line.margin, line.stood_in = (
            score.deal,
            score.seat,
            score.margin,
            score.stood_in,
        )
        line.mean, line.score = 0 - mean if score.seat % 2 else mean, score.points / 100
    return line


def _commit(tournament: Tournament, deck: Deck) -> DeckCommit:
    return DeckCommit(
        number=deck.number,
        round=tournament.round_of(deck.number),
        commit=commitment(deck.salt, deck.cards),
        open=tournament.is_open(deck.number),
    )
