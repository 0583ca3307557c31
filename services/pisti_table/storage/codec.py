"""A table as two fields of JSON. Most moves change only `progress`, so `state` is seldom written."""

from dataclasses import replace

import orjson
from pydantic import TypeAdapter

from pisti_protocol.errors import Refusal
from pisti_table.domain.state import Table
from pisti_table.storage import format_1

FORMAT = 2
_TABLE = TypeAdapter(Table)


def encode_state(table: Table) -> bytes:
    state = vars(table) | {"format": FORMAT, "version": None, "clock": None}
    if game := table.game:
        state["game"] = vars(game) | {"deal": None, "dealing": vars(game.dealing) | {"moves": None}}
    return orjson.dumps(state, default=vars)


def encode_progress(table: Table) -> bytes:
    return orjson.dumps((table.clock, table.game.dealing.moves if table.game else None))


def decode(state_text: bytes, progress_text: bytes, version: int) -> tuple[Table, bool]:
    """Also says whether the table was of an older format. Damage raises whatever it leads to."""
    state = orjson.loads(state_text)
    if state["format"] > FORMAT:
        raise Refusal("unavailable", "this table was written by a newer release")
    if older := state["format"] == 1:
        state = format_1.upgrade_table(state, progress_text)
    else:
        state["clock"], moves = orjson.loads(progress_text)
        if state["game"]:
            state["game"]["dealing"]["moves"] = moves
    table = _TABLE.validate_python(state | {"version": version})
    if not older and "period" not in state:
        _settle_rating(table)
    seats = table.game.deal.rules.seats if table.game else table.options.seats
    sound = len(table.chairs) == seats and (table.host in dict(table.seated()) or table.spec.reserved)
    if not sound or (table.in_game and not table.game):
        raise ValueError("the table contradicts itself")
    return table, older


def _settle_rating(table: Table) -> None:
    """A release that rated games only at their end noted no accounts. A verified name shows one."""
    for chair in table.chairs:
        if chair.occupant:
            chair.occupant.account = chair.occupant.player.verified
    if (game := table.game) and not game.spec.options.private:
        starters = (stint.player for stint in game.stints[: game.spec.options.seats])
        rated = all(player and player.verified and not player.engine for player in starters)
        game.spec = replace(game.spec, rated=rated)
        if game.result:
            game.result.rated = rated
