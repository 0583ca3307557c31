"""Finding and starting Chromium."""

import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

PLAIN_HOST = "kahve.test"
"""Chromium takes this name to loopback, but unlike localhost does not count it as a secure context."""

CHROMIUMS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
# The browser's own pages, and a spare process, would be half of the cost of each visitor. This list replaces
# Playwright's, so it repeats those of its entries that change what a page does.
UNWANTED = """
    WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup InitialWebUI WebUIReloadButton
    PreloadTopChromeWebUI SpareRendererForSitePerProcess
    AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades
    HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter PaintHolding ThirdPartyStoragePartitioning
    AvoidCorsURLLoaderRestartOnRedirect OptimizationHints NetworkTimeServiceQuerying AimEnabled
    PreconnectToSearch
"""
THRIFTY = (
    # With no memory for tiles nothing is painted. The page is laid out and takes clicks all the same.
    "--force-gpu-mem-available-mb=0",
    # Fewer processes and threads to wake.
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--js-flags=--single-threaded",
    "--audio-buffer-size=8192",
)


def plain_http(site):
    return site.url.replace("127.0.0.1", PLAIN_HOST)


@asynccontextmanager
async def chromium():
    """The whole browser, for pictures and measurements."""
    async with async_playwright() as playwright, await launch(playwright) as browser:
        yield browser


async def launch(playwright, *arguments):
    """The system's Chromium or Chrome, or else Playwright's own, which `make setup` then installs."""
    program = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    return await _launch(
        playwright, arguments, executable_path=program, channel=None if program else "chromium"
    )


async def launch_shell(playwright, *arguments):
    """Chromium without its windows and profiles, which is a quarter cheaper and has no notifications.

    The whole browser stands in where the system has no such shell.
    """
    if not (program := shutil.which("chromium-headless-shell")):
        return await launch(playwright, *arguments)
    # Its own hinting would make text wider than it is on a screen.
    return await _launch(playwright, [*arguments, "--font-render-hinting=none"], executable_path=program)


def _launch(playwright, arguments, **program):
    always = [f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1", "--disable-gpu"]
    always.append(f"--disable-features={','.join(UNWANTED.split())}")
    return playwright.chromium.launch(args=[*always, *arguments], **program)
