"""Requests for past games and deals."""

from pisti_club.context import Club
from pisti_club.history.reader import HistoryReader
from pisti_protocol.accounts import Privacy
from pisti_protocol.internal import to_club, to_club_training
from pisti_protocol.internal.calls import Nothing

_EXPIRE_SECONDS = 60


async def serve(club: Club, reader: HistoryReader) -> None:
    async def privacy(_: Nothing) -> Privacy:
        return Privacy(keep_days=club.settings.keep_days)

    club.tasks.every(_EXPIRE_SECONDS, reader.expire)
    await club.bus.answer(to_club.HISTORY, reader.history)
    await club.bus.answer(to_club.PROFILE, reader.profile)
    await club.bus.answer(to_club.TOGETHER, reader.together)
    await club.bus.answer(to_club.DEAL, reader.deal)
    await club.bus.answer(to_club_training.STEPS, reader.steps)
    await club.bus.answer(to_club.PRIVACY, privacy)
