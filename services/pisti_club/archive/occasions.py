"""The columns of a game or a deal that name its daily deck."""

from pisti_protocol.occasions import DailyDeck


def columns_of(deck: DailyDeck | None) -> dict[str, object]:
    return {"day": deck and deck.day, "day_deck": deck and deck.number}


def deck_of(day: str | None, number: int | None) -> DailyDeck | None:
    return DailyDeck(day=day, number=number) if day else None
