"""A player's identity, and the HTTP API."""

import ssl
from functools import cache
from typing import Any, TypeVar

import httpx
from websockets.asyncio.client import connect

from pisti_protocol import accounts, engines, events, friends, groups, http, offline, ratings, training
from pisti_protocol.advice import Review
from pisti_protocol.base import Message
from pisti_protocol.daily import Daily
from pisti_protocol.players import Player
from pisti_protocol.to_browser import Error

Answer = TypeVar("Answer", bound=Message)


@cache
def _default_tls() -> ssl.SSLContext:
    return ssl.create_default_context()


class Account:
    """Each method raises `Refusal` if the site says no. Keep `cookie` to be the same player next time."""

    def __init__(self, url: str, cookie: str | None = None, tls: ssl.SSLContext | None = None) -> None:
        self.url = url.rstrip("/")
        self.cookie = cookie
        self.tls = tls or _default_tls()

    @property
    def headers(self) -> dict[str, str]:
        return {"cookie": f"pisti={self.cookie}"} if self.cookie else {}

    def socket(self, **options: Any) -> connect:
        """This player's bare WebSocket, to enter with `async with`. `options` go to `connect`."""
        return connect(
            f"ws{self.url.removeprefix('http')}/ws",
            additional_headers=self.headers,
            ssl=self.tls if self.url.startswith("https") else None,
            compression=None,
            ping_interval=None,
            close_timeout=0.5,
            **options,
        )

    async def start(self) -> Player:
        return await self.request("POST", "session", Player)

    async def rename(self, name: str | None = None, portrait: int | None = None) -> Player:
        return await self.request("PUT", "me", Player, http.NewName(name=name, portrait=portrait))

    async def delete(self, password: str | None = None, code: str | None = None) -> Player:
        """An account needs its password or its recovery code."""
        return await self.request("DELETE", "me", Player, accounts.Proof(password=password, code=code))

    async def me(self) -> accounts.Me:
        return await self.request("GET", "me", accounts.Me)

    async def sign_up(self, username: str, password: str) -> accounts.NewRecoveryCode:
        login = accounts.Login(username=username, password=password)
        return await self.request("POST", "account", accounts.NewRecoveryCode, login)

    async def sign_in(self, username: str, password: str) -> Player:
        return await self.request(
            "POST", "sign-in", Player, accounts.Login(username=username, password=password)
        )

    async def sign_out(self) -> Player:
        return await self.request("POST", "sign-out", Player)

    async def make_engine(self, username: str) -> engines.NewToken:
        return await self.request(
            "POST", "me/engines", engines.NewToken, engines.NewEngine(username=username)
        )

    async def revoke_token(self, engine: str) -> None:
        await self.request("DELETE", f"me/engines/{engine}/token", engines.OwnEngines)

    async def sign_in_as_engine(self, token: str) -> Player:
        return await self.request("POST", "engines/sign-in", Player, engines.Token(token=token))

    async def free_engines(self) -> list[engines.Engine]:
        return (await self.request("GET", "engines", engines.Engines)).engines

    async def invite_engine(self, engine: str, table: str) -> bool:
        """Whether it was free to be asked."""
        choice = friends.TableChoice(table=table)
        return (await self.request("POST", f"engines/{engine}/invite", friends.Delivery, choice)).here

    async def profile(self, player: str) -> friends.Profile:
        return await self.request("GET", f"players/{player}", friends.Profile)

    async def contacts(self) -> list[friends.Contact]:
        return (await self.request("GET", "me/friends", friends.Contacts)).contacts

    async def befriend(self, player: str) -> None:
        await self.request("PUT", f"me/friends/{player}", friends.Contacts)

    async def block(self, player: str) -> None:
        await self.request("PUT", f"me/blocks/{player}", friends.Contacts)

    async def history(self, before: str | None = None) -> http.History:
        """`before` is the `next` of the page before."""
        return await self.request("GET", f"me/games?before={before}" if before else "me/games", http.History)

    async def upload(self, game: offline.OfflineGame) -> str:
        """Its id on the site, which is the same if it is sent again."""
        return (await self.request("POST", "me/games", offline.Uploaded, game)).game

    async def transfer_code(self) -> http.TransferCode:
        return await self.request("POST", "me/transfer", http.TransferCode)

    async def adopt(self, code: str) -> Player:
        return await self.request("POST", "me/adopt", Player, http.TypedCode(code=code))

    async def join(self, code: str) -> http.Admission:
        return await self.request("POST", "join", http.Admission, http.TypedCode(code=code))

    async def invitations(self) -> list[http.Invitation]:
        return (await self.request("GET", "me/invitations", http.Invitations)).invitations

    async def replace_link(self, table: str) -> http.Invitation:
        return await self.request("POST", f"me/invitations/{table}/replace", http.Invitation)

    async def withdraw(self, table: str) -> list[http.Invitation]:
        return (await self.request("DELETE", f"me/invitations/{table}", http.Invitations)).invitations

    async def deal(self, deal: str) -> http.StoredDeal:
        return await self.request("GET", f"deals/{deal}", http.StoredDeal)

    async def review(self, deal: str, seat: int) -> Review:
        return await self.request("GET", f"deals/{deal}/review/{seat}", Review)

    async def steps(self, deal: str) -> training.Steps:
        return await self.request("GET", f"deals/{deal}/steps", training.Steps)

    async def progress(self) -> training.Progress:
        return await self.request("GET", "me/progress", training.Progress)

    async def puzzles(self) -> training.Puzzles:
        return await self.request("GET", "me/puzzles", training.Puzzles)

    async def answer_puzzle(self, puzzle: str, card: str) -> bool:
        answer = training.PuzzleAnswer(card=card)
        return (await self.request("POST", f"me/puzzles/{puzzle}", training.PuzzleVerdict, answer)).right

    async def daily(self, day: str | None = None) -> Daily:
        return await self.request("GET", f"daily?day={day}" if day else "daily", Daily)

    async def rating_changes(self, game: str) -> list[ratings.RatingChange]:
        return (await self.request("GET", f"games/{game}/ratings", ratings.RatingChanges)).changes

    async def leaderboard(self) -> ratings.Leaderboard:
        return await self.request("GET", "leaderboard", ratings.Leaderboard)

    async def organise(self, plan: events.EventPlan, weekly: str | None = None) -> str:
        """`weekly` is the time zone in which it keeps its hour, if it is to recur."""
        path = f"events?{httpx.QueryParams(weekly=weekly)}" if weekly else "events"
        return (await self.request("POST", path, events.EventAdmission, plan)).event

    async def change_event(self, event: str, change: events.EventChange) -> None:
        await self.request("POST", f"events/{event}/changes", Message, change)

    async def hold_again(self, event: str, again: events.EventAgain) -> str:
        return (await self.request("POST", f"events/{event}/again", events.EventAdmission, again)).event

    async def event(self, event: str) -> events.EventUpdate:
        return await self.request("GET", f"events/{event}", events.EventUpdate)

    async def enter(self, event: str, partner: str | None = None) -> None:
        await self.request("PUT", f"events/{event}/entry", Message, events.EntryChoice(partner=partner))

    async def decline(self, event: str) -> None:
        await self.request("PUT", f"events/{event}/entry", Message, events.EntryChoice(coming=False))

    async def leave_event(self, event: str) -> None:
        await self.request("DELETE", f"events/{event}/entry", Message)

    async def order(self, event: str, order: events.EventOrder) -> None:
        await self.request("POST", f"events/{event}/orders", Message, order)

    async def event_deck(self, event: str, number: int) -> events.OpenDeck:
        return await self.request("GET", f"events/{event}/decks/{number}", events.OpenDeck)

    async def found_group(self, name: str, table: str | None = None) -> str:
        """With `table`, it keeps the private table at which the player sits."""
        new = groups.NewGroup(name=name, table=table)
        return (await self.request("POST", "groups", groups.GroupAdmission, new)).group

    async def own_groups(self) -> list[groups.OwnGroup]:
        return (await self.request("GET", "me/groups", groups.OwnGroups)).groups

    async def group(self, group: str, key: str | None = None) -> groups.Group:
        return await self.request("GET", f"groups/{group}", groups.Group, key=key)

    async def join_group(self, group: str, key: str) -> None:
        await self.request("PUT", f"groups/{group}/membership", Message, key=key)

    async def yazboz(self, group: str) -> groups.Yazboz:
        return await self.request("GET", f"groups/{group}/yazboz", groups.Yazboz)

    async def season(self, group: str, number: int) -> groups.Season:
        return await self.request("GET", f"groups/{group}/seasons/{number}", groups.Season)

    async def request(
        self, method: str, path: str, kind: type[Answer], body: Message | None = None, key: str | None = None
    ) -> Answer:
        """Any request of the API. `path` is what follows `/api/`, and `key` is that of a group's link."""
        headers = self.headers | ({groups.KEY_HEADER: key} if key else {})
        async with httpx.AsyncClient(verify=self.tls, timeout=60, headers=headers) as web:
            response = await web.request(method, f"{self.url}/api/{path}", json=body and body.model_dump())
        if response.is_error and response.headers.get("content-type") == "application/json":
            raise Error.model_validate_json(response.content).refusal()
        response.raise_for_status()
        self.cookie = response.cookies.get("pisti") or self.cookie
        return kind.model_validate_json(response.content)
