"""Finished deals and games, as players look back on them."""

import asyncio

from pisti_lobby.archive import Archive
from pisti_lobby.profiles import Profiles
from pisti_lobby.settings import LobbySettings
from pisti_protocol import subjects
from pisti_protocol.advice import Review
from pisti_protocol.commands import ReviewDeal, ReviewPlays
from pisti_protocol.errors import Refusal
from pisti_protocol.http import History, PastGame, RecordedSeat, StoredDeal
from pisti_protocol.news import DealEnded, GameEnded, Participant
from pisti_protocol.views import Player
from pisti_rules import replay, score
from pisti_runtime.bus import Bus

_REVIEW_SECONDS = 20


class Historian:
    def __init__(self, bus: Bus, archive: Archive, profiles: Profiles, settings: LobbySettings) -> None:
        self._bus = bus
        self._archive = archive
        self._profiles = profiles
        self._settings = settings

    async def keep(self, result: DealEnded | GameEnded, players: list[Player]) -> None:
        """Each write is harmless when repeated, so a report that was cut short is simply made again."""
        people = [who for who in result.seats if who]
        if isinstance(result, DealEnded):
            names = {player.id: player.name for player in players}
            await asyncio.gather(*(self._profiles.note_name(who, names[who.player]) for who in people))
            await self._archive.put(f"deal:{result.id}", result.at, result)
        else:
            await self._archive.put(f"game:{result.id}", result.at, result)
            await asyncio.gather(
                *(self._profiles.count(who, _as_seen_by(result, who.player)) for who in people)
            )

    async def history(self, player: str) -> History:
        profile = await self._profiles.read(player)
        games = await self._archive.get(GameEnded, *(f"game:{game}" for game in profile.games))
        return History(
            games=[_as_seen_by(game, player) for game in games],
            totals=profile.totals,
            keep_days=self._settings.keep_days,
            keep_megabytes=self._settings.keep_megabytes,
        )

    async def deal(self, deal_id: str) -> StoredDeal:
        deal = await self._stored(deal_id)
        return StoredDeal(
            id=deal.id,
            at=deal.at,
            options=deal.options,
            seats=list(await asyncio.gather(*map(self._seat, deal.seats))),
            sides=list(score(replay(deal.record))),
            record=deal.record,
            stood_in=deal.stood_in,
        )

    async def review(self, ask: ReviewDeal) -> Review:
        name = f"review:1:{ask.deal}:{ask.seat}"
        for cached in await self._archive.get(Review, name):
            return cached
        deal = await self._stored(ask.deal)
        if ask.seat >= len(deal.seats):
            raise Refusal("malformed", f"that deal has {len(deal.seats)} seats")
        plays = ReviewPlays(record=deal.record, seat=ask.seat)
        review = await self._bus.call(subjects.REVIEW_PLAYS, plays, seconds=_REVIEW_SECONDS, resend=False)
        review.mistakes = [mistake for mistake in review.mistakes if mistake.ply not in deal.stood_in]
        await self._archive.put(name, deal.at, review)
        return review

    async def _stored(self, deal_id: str) -> DealEnded:
        for deal in await self._archive.get(DealEnded, f"deal:{deal_id}"):
            return deal
        raise Refusal("no_deal", "that deal has not ended, or is no longer kept")

    async def _seat(self, who: Participant | None) -> RecordedSeat:
        if not who:
            return RecordedSeat(kind="computer", player=None)
        profile = await self._profiles.read(who.player)
        if profile.name is None or who.since <= profile.forgotten:
            return RecordedSeat(kind="human", player=None)
        return RecordedSeat(kind="human", player=Player(id=who.player, name=profile.name))


def _as_seen_by(game: GameEnded, player: str) -> PastGame:
    # Someone who left for good and came back as a newcomer has two seats; the later one is theirs.
    _, seat = max((who.since, seat) for seat, who in enumerate(game.seats) if who and who.player == player)
    rules = game.options.deal_rules()
    side = rules.side_of(seat)
    against_people = any(who for other, who in enumerate(game.seats) if rules.side_of(other) != side)
    return PastGame(
        id=game.id,
        at=game.at,
        options=game.options,
        seat=seat,
        opposition="people" if against_people else game.options.level,
        outcome="won"
        if game.winner == side
        else "drawn"
        if game.totals[side] == max(game.totals)
        else "lost",
        totals=game.totals,
        pistis=game.pistis[seat],
        deals=game.deals,
    )
