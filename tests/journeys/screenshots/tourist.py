"""A visitor who takes pictures, in either language, and the people whom they meet."""

from pathlib import Path

from playwright.async_api import expect

from pisti_client import Client
from pisti_protocol.options import Options
from pisti_protocol.to_browser import Welcome
from tests.journeys.visitor import (
    DESKTOP,
    LAPTOP,
    PHONE,
    PHONE_SIDEWAYS,
    SMALL_PHONE,
    Visitor,
)

FOLDER = Path("build/screenshots")
SCREENS = {
    "small": {"size": SMALL_PHONE, "device_scale_factor": 2},
    "small-tr": {"size": SMALL_PHONE, "device_scale_factor": 2, "locale": "tr-TR"},
    "phone": {"size": PHONE, "device_scale_factor": 2},
    "phone-tr": {"size": {"width": 390, "height": 780}, "device_scale_factor": 2, "locale": "tr-TR"},
    "sideways": {"size": PHONE_SIDEWAYS, "device_scale_factor": 2},
    "laptop": {"size": LAPTOP},
    "desktop": {"size": DESKTOP},
}
H, C = "human", "computer"
REGULARS = [
    (["Derya", "Umut", "Özgür"], [H, H, H], Options(rules="coffeehouse", target=151)),
    (["Evren", "Ege", "Deniz", "Bilge"], [H, H, H], Options()),
    (["Hikmet"], [C, H, C], Options(level="hard", target=101)),
    (["Yağmur"], [C, C, C], Options(level="easy")),
    (["Toprak", "Güneş"], [H], Options(seats=2, target=51)),
]
CLUB = ("Ayla", "Berk", "Ceren", "Doruk", "Elif", "Ferit", "Gülşah", "Hakan", "İpek", "Kaan", "Leyla", "Mert")

FREEZE_THE_STAMP = """async () => {
    while (!document.querySelector('.stamp')) await new Promise(requestAnimationFrame);
    for (let timer = setTimeout(() => {}); timer; timer--) clearTimeout(timer);
    for (const animation of document.getAnimations()) {
        animation.pause();
        animation.currentTime = 480;
    }
}"""
PLAY_AND_FREEZE_THE_PISTI = f"document.querySelector('.hand .advised').click(), ({FREEZE_THE_STAMP})()"

# The tour names buttons in English, and takes the Turkish from here.
TURKISH = {
    "Menu": "Menü",
    "Options": "Ayarlar",
    "Teach me": "Öğret",
    "Lay face down": "Kapalı at",
    "Table rules": "Masa kuralları",
    "Hint": "İpucu",
    "Last capture": "Son alınan",
    "Join by code": "Kodla katıl",
    "Fill with computers": "Bilgisayarla doldur",
    "Leave the table": "Masadan kalk",
    "Leave": "Kalk",
    "1 person, 2 computers": "1 kişi, 2 bilgisayar",
    "Only by link or code": "Yalnız bağlantı ya da kodla",
    "No partners": "Tekli",
    "3 people": "3 kişi",
    "Share": "Paylaş",
    "Name and portrait": "Ad ve portre",
    "My invitations": "Davetlerim",
    "Play now": "Hemen oyna",
    "Play again": "Bir daha oyna",
    "Play the computer": "Bilgisayarla oyna",
    "Leave it and sit here": "Bırak, buraya otur",
    "Leave it for the tournament": "Bırak, turnuvaya geç",
    "Next deal": "Sonraki el",
    "Replay this deck": "Bu desteyi tekrar oyna",
    "Back to the review": "İncelemeye dön",
    "Friends": "Arkadaşlar",
    "Who played what": "Kim ne attı?",
    "Start": "Başla",
    "Organise a tournament": "Turnuva düzenle",
    "Fixed pairs": "Sabit eşler",
    "Create": "Oluştur",
    "Choose a partner": "Eşini seç",
    "Report": "Şikâyet et",
    "I have saved it": "Kodu sakladım",
}


class Tourist(Visitor):
    screen = ""

    def word(self, english):
        return TURKISH.get(english, english) if self.screen.endswith("-tr") else english

    async def press(self, name):
        await super().press(self.word(name))

    async def choose(self, *names):
        await super().choose(*map(self.word, names))

    async def menu(self, item):
        await super().menu(self.word(item))

    async def shoot(self, name, *, settle_ms=700):
        await self.page.wait_for_timeout(settle_ms)
        await self.save(name)

    async def save(self, name):
        await self.page.screenshot(path=FOLDER / f"{name}-{self.screen}.png")

    async def escape(self):
        await self.page.keyboard.press("Escape")

    async def get_up(self):
        await self.menu("Leave the table")
        await self.press("Leave")
        await expect(self.page.locator("li[data-phase]").first).to_be_visible()


async def guest(stack, url, name):
    client = await stack.enter_async_context(Client(url))
    await client.account.rename(name)
    await client.expect(Welcome, lambda welcome: welcome.player.name == name)
    return client
