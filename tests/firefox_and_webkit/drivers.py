"""Debian's Firefox and WebKit behind the same calls. Playwright drives only its own builds of them."""

import base64
import json
import os
import re
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.bidi.common import command_builder
from selenium.webdriver.remote.websocket_connection import WebSocketConnection
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service
from xvfbwrapper import Xvfb

FIREFOX_PREFERENCES = {
    # Remote control switches off updates and telemetry. Without DNS, nothing else can call home either.
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.proxy.type": 0,
    # As in a player's Firefox.
    "network.websocket.delay-failed-reconnects": True,
    "intl.accept_languages": "en-GB",
}

WEBKIT_VARIABLES = {
    "GDK_BACKEND": "x11",
    "LANGUAGE": "en_GB",
    "no_proxy": "*",
    # Xvfb has no GPU, and an imitated one is many times slower than plain drawing.
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
}

# The toolbar would keep the window wider than a phone.
NARROW_TOOLBAR = "* { min-width: 0; margin: 0; padding: 0; border: 0; }"

BLINK_A_PIXEL = """
    const pixel = document.body.appendChild(document.createElement('div'));
    pixel.style.cssText = 'position: fixed; top: 0; left: 0; width: 1px; height: 1px; background: #0001';
    const timer = setInterval(() => (pixel.hidden = !pixel.hidden), 100);
    window.stopBlinking = () => (clearInterval(timer), pixel.remove());"""


def program(name):
    found = shutil.which(name)
    assert found, f"{name} is not on the PATH: run `make test-firefox-webkit`"
    return found


class Firefox:
    """Speaks Firefox's built-in WebDriver BiDi, as Debian has no geckodriver."""

    def __init__(self, connection):
        self._connection = connection
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]

    def _ask(self, method, **parameters):
        return self._connection.execute(command_builder(method, parameters))

    def go(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def reload(self):
        self._ask("browsingContext.reload", context=self._tab, wait="complete")

    def evaluate(self, expression):
        answer = self._ask(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self._tab},
            awaitPromise=False,
        )
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return json.loads(answer["result"]["value"])

    def click(self, x, y):
        steps = [
            {"type": "pointerMove", "x": x, "y": y},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self._ask("input.performActions", context=self._tab, actions=[mouse])

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self._ask("browsingContext.setViewport", context=self._tab, viewport=size)

    def screenshot(self):
        return base64.b64decode(self._ask("browsingContext.captureScreenshot", context=self._tab)["data"])


class WebKit:
    def __init__(self, driver):
        self._driver = driver
        self.go, self.reload = driver.get, driver.refresh
        self._toolbar_height = self.evaluate("outerHeight - innerHeight")

    def evaluate(self, expression):
        return self._driver.execute_script(f"return ({expression})")

    def click(self, x, y):
        actions = ActionBuilder(self._driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def resize(self, width, height):
        self._driver.set_window_size(width, height + self._toolbar_height)

    def screenshot(self):
        """The driver waits for the next paint, which a still page never has."""
        self._driver.execute_script(BLINK_A_PIXEL)
        picture = self._driver.get_screenshot_as_png()
        self._driver.execute_script("stopBlinking()")
        return picture


def own_home(folder):
    homes = ("HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME")
    return os.environ | dict.fromkeys(homes, str(folder))


@contextmanager
def firefox(folder, *, motion):
    preferences = FIREFOX_PREFERENCES | {"ui.prefersReducedMotion": int(not motion)}
    lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in preferences.items())
    (folder / "user.js").write_text("".join(lines))
    command = [program("firefox-esr"), "--headless", "--profile", folder, "--remote-debugging-port", "0"]
    log = folder / "firefox.log"
    with log.open("w") as output, subprocess.Popen(command, env=own_home(folder), stderr=output) as process:
        try:
            address = WebDriverWait(log, 60, 0.1).until(
                lambda _: re.search(r"BiDi listening on (\S+)\n", log.read_text()), f"see {log}"
            )
            # The connection ends with Firefox; closing it first can take ten seconds.
            yield Firefox(WebSocketConnection(f"{address[1]}/session", timeout=60, interval=0.01))
        finally:
            process.terminate()


@contextmanager
def webkit(folder, *, motion):
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0/gtk.css").write_text(NARROW_TOOLBAR)
    (folder / "gtk-3.0/settings.ini").write_text(f"[Settings]\ngtk-enable-animations={int(motion)}\n")
    settings = own_home(folder) | WEBKIT_VARIABLES
    with Xvfb(width=1920, height=1200, environ=settings):
        # Given the driver's path, Selenium downloads nothing.
        service = Service(program("WebKitWebDriver"), env=settings, log_output=str(folder / "webkit.log"))
        with webdriver.WebKitGTK(service=service) as driver:
            yield WebKit(driver)
