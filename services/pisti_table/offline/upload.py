"""The site's result for a game that was played without it. It takes nothing on trust but the cards."""

from hashlib import sha256
from random import Random

from pisti_protocol.errors import Refusal
from pisti_protocol.internal.uploads import Replayed, Upload
from pisti_table.domain.timing import Timing
from pisti_table.offline.record import replay

_OLDEST_MS = 366 * 86_400_000


def replay_upload(ask: Upload, now: int) -> Replayed:
    sent = ask.game
    if sent.guided:
        raise Refusal("bad_game", "the guided game is not kept")
    # A phone's clock may be wrong, which is no reason to lose its game.
    at = min(now, max(now - _OLDEST_MS, sent.at))
    deals = [deal.model_copy(update={"id": _site_id(sent.id, n)}) for n, deal in enumerate(sent.deals)]
    renamed = sent.model_copy(update={"id": _site_id(sent.id), "deals": deals})
    table, finished = replay(renamed, ask.player, at, Timing(), Random())
    if not (table.game and (result := table.game.result)):
        raise Refusal("bad_game", "the game is not over")
    result.offline = True
    # The trend puts deals in order by their times.
    for later, deal in enumerate(reversed(finished)):
        deal.at -= later
    return Replayed(player=ask.player.id, played_by=sent.player, game=result, deals=finished)


def _site_id(*parts: object) -> str:
    """A hash, or an upload could take the id of a game that is still running here, and so keep it out."""
    return sha256(":".join(map(str, ("offline", *parts))).encode()).hexdigest()[:16]
