from sqlalchemy import Connection, delete, exists, select, update

from pisti_club.archive import deals, games, reviews
from pisti_club.archive import totals as counts
from pisti_club.archive.tables import stints, totals
from pisti_club.players import register
from pisti_club.players.holdings import Holding, Page, Part, move_rows

# A page is read while others may be waiting.
_GAMES_A_PAGE, _DEALS_A_PAGE = 20, 20
_NOBODY = dict.fromkeys(("player", "rating", "rating_change", "rated_games"))


def _games(connection: Connection, player: str, before: str | None) -> Page:
    """Each with its deals, and the reviews of the player's own seat."""
    listed, following = games.page(connection, player, before, 0, player, _GAMES_A_PAGE)
    wanted: list[str] = []
    for number, game in enumerate(listed, start=1):
        wanted += game.deals
        if len(wanted) >= _DEALS_A_PAGE and number < len(listed):
            listed, following = listed[:number], f"{game.at}-{game.id}"
            break
    found = {deal.id: deal for deal in deals.find(connection, wanted)}
    judged = {
        review.deal: review._asdict()
        for review in reviews.of_deals(connection, found)
        if (seated := found[review.deal].seats[review.seat].player) and seated.id == player
    }
    rows = [
        vars(game)
        | {"records": [found[deal] for deal in game.deals if deal in found]}
        | {"reviews": [judged[deal] for deal in game.deals if deal in judged]}
        for game in listed
    ]
    return Page(rows, following)


def _erase_stints(connection: Connection, player: str) -> None:
    """Their games stay for the others. An engine's keep its id, or they would be listed as against people."""
    if not register.require(connection, player).engine:
        connection.execute(update(stints).where(stints.c.player == player).values(_NOBODY))


def _hand_over_stints(connection: Connection, guest: str, heir: str) -> None:
    """A game that both played counts once, and the other's part in it is a former player's."""
    of_heir = stints.alias()
    together = exists().where(of_heir.c.game == stints.c.game, of_heir.c.player == heir)
    shared = connection.scalars(select(stints.c.game).where(stints.c.player == guest, together)).all()
    for result in games.find(connection, shared):
        dropped = games.dropped_on_merging(result, guest, heir)
        counts.add(connection, ((dropped, gain) for gain in counts.of_result(result, dropped)), sign=-1)
        theirs = (stints.c.game == result.id, stints.c.player == dropped)
        connection.execute(update(stints).where(*theirs).values(_NOBODY))
    move_rows(connection, stints.c.player, guest, heir)


def _hand_over_totals(connection: Connection, guest: str, heir: str) -> None:
    counts.add(connection, ((heir, gain) for gain in counts.of_player(connection, guest)))
    connection.execute(delete(totals).where(totals.c.player == heir, totals.c.games <= 0))


# A deal's seats hold only ids. They are read through the register, which knows of heirs and deletions.
HOLDINGS = (
    Holding(stints.c.player, Part("games", pager=_games), erase=_erase_stints, hand_over=_hand_over_stints),
    Holding(totals.c.player, Part("totals"), hand_over=_hand_over_totals),
)
