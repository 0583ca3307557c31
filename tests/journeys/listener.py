"""Someone who has only what a screen reader has: the browser's accessibility tree, and a keyboard."""

import re
from dataclasses import dataclass, field

from pisti_texts import text
from tests.sites import eventually

MOST_TABS = 80
DIRECTION_MARKS = re.compile("[\u2068\u2069]")


@dataclass
class Node:
    id: str
    role: str
    name: str
    value: str
    description: str
    states: dict
    parent: "Node | None" = field(repr=False)
    children: list = field(default_factory=list, repr=False)

    def walk(self):
        yield self
        for child in self.children:
            yield from child.walk()

    def all(self, role, name=None):
        return [each for each in self.walk() if each.role == role and name in (None, each.name)]

    def is_in(self, role):
        return self.role == role or bool(self.parent and self.parent.is_in(role))

    @property
    def text(self):
        return " ".join(each.name for each in self.all("StaticText"))


def grow(nodes, raw, parent=None):
    def plain(key):
        words = "" if raw["ignored"] else str(raw.get(key, {}).get("value", ""))
        return DIRECTION_MARKS.sub("", words).strip()

    states = {each["name"]: each["value"].get("value") for each in raw.get("properties", ())}
    node = Node(
        raw["nodeId"], plain("role"), plain("name"), plain("value"), plain("description"), states, parent
    )
    node.children = [grow(nodes, nodes[id], node) for id in raw.get("childIds", ()) if id in nodes]
    return node


class Listener:
    """`heard` holds what live regions have said, in order."""

    def __init__(self, session, keyboard, language):
        self._session, self.keyboard, self.language = session, keyboard, language
        self.heard, self._known, self._attended = [], set(), 0

    @classmethod
    async def at(cls, page, language):
        session = await page.context.new_cdp_session(page)
        await session.send("Accessibility.enable")
        return cls(session, page.keyboard, language)

    def word(self, key):
        return text(self.language, key)

    async def tree(self):
        nodes = (await self._session.send("Accessibility.getFullAXTree"))["nodes"]
        root = grow({each["nodeId"]: each for each in nodes}, nodes[0])
        for region in root.walk():
            for line in (
                region.all("StaticText") if region.states.get("live") in ("polite", "assertive") else ()
            ):
                if (line.id, line.name) not in self._known:
                    self._known.add((line.id, line.name))
                    self.heard.append(line.name)
        return root

    async def until(self, found):
        """The first true answer of `found`, which is given the tree."""

        async def look():
            return found(await self.tree())

        try:
            return await eventually(look)
        except TimeoutError:
            raise AssertionError(f"On {await self.focus()}, having heard {self.heard[-6:]}") from None

    async def hear(self, pattern):
        """The next speech that matches from its start."""

        def found(_):
            for index in range(self._attended, len(self.heard)):
                if match := re.match(pattern, self.heard[index]):
                    self._attended = index + 1
                    return match
            return None

        return await self.until(found)

    async def focus(self):
        return focus_in(await self.tree())

    async def lands_on(self, role, name=None):
        return await self.until(
            lambda tree: (on := focus_in(tree)).role == role and name in (None, on.name) and on
        )

    async def press(self, key):
        """As under NVDA, which keeps letters, digits and arrows unless the focused thing needs them."""
        on = await self.focus()
        self._attended = len(self.heard)
        if key not in ("Tab", "Shift+Tab", "Enter", "Escape"):
            assert any(map(on.is_in, ("toolbar", "slider", "textbox"))), f"{key} would not reach {on}"
        await self.keyboard.press(key)

    async def ask(self, question, answer=""):
        await self.press(self.word(f"narration.questions.{question}.key").lower())
        return (await self.hear(answer)).string

    async def tab_to(self, role, name):
        await self.until(lambda tree: tree.all(role, name))
        for _ in range(MOST_TABS):
            if ((on := await self.focus()).role, on.name) == (role, name):
                return on
            await self.keyboard.press("Tab")
        raise AssertionError(f"Tab never reached {name}")

    async def use(self, role, name):
        await self.tab_to(role, name)
        await self.press("Enter")


def focus_in(tree):
    """The page itself, if nothing in it has the focus."""
    return [tree, *(each for each in tree.walk() if each.states.get("focused"))][-1]
