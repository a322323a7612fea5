"""A real Chromium that talks to nothing but loopback."""

import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright, expect

from tests.support.waiting import PATIENCE

LAN_HOST = "den.lan.test"
"""Stands for an address on a LAN: it leads to loopback, but is no secure context."""

PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
"""The first is the same engine without the desktop around it, and a third quicker."""

FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-domain-reliability",
    "--disable-sync",
    "--no-pings",
    "--no-proxy-server",
    "--mute-audio",
    "--disable-gpu",
    f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@asynccontextmanager
async def chromium():
    expect.set_options(timeout=PATIENCE * 1000)
    on_path = next(filter(None, map(shutil.which, PROGRAMS)), None)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=on_path, args=FLAGS)
        try:
            yield browser
        finally:
            await browser.close()
