"""Makes the icons and the link preview in web-client/public from the page's own cards.

python -m tests.browser.artwork
"""

import asyncio
import tempfile
from pathlib import Path

from tests.browser.chromium import chromium
from tests.browser.person import People
from tests.support.processes import Server

FOLDER = Path(__file__).parents[2] / "web-client/public"

# Leaves only the home page's welcome, on flat felt, which keeps the files small.
KEEP_THE_WELCOME = """() => {
    const hero = document.querySelector('.hero');
    document.body.replaceChildren(hero);
    document.body.style.background = 'none';
    hero.style.height = '100vh';
    hero.querySelector('.fan').style.setProperty('--card', '170px');
    hero.querySelector('h1').style.fontSize = '80px';
    hero.querySelector('br').remove();
    hero.querySelector('p').textContent = 'Solitaire Race';
    hero.querySelector('p').style.fontSize = '44px';
}"""

# Three cards, within the middle circle that every shape of icon keeps.
KEEP_THREE_CARDS = """() => {
    for (const words of document.querySelectorAll('h1, p')) words.remove();
    const fan = document.querySelector('.fan');
    fan.style.cssText = '--card: 34vw; display: grid; height: 52vw';
    [...fan.children].forEach((card, index) => {
        card.style.cssText = `--turn: ${index - 3}; transform-origin: 50% 125%; box-shadow: 0 0 0 .4vw #0006`;
        if (index < 2) card.style.display = 'none';
    });
}"""


async def main():
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        async with chromium() as browser, People(browser, server.url) as people:
            person = await people.arrive({"width": 1200, "height": 630})
            await person.visit()
            await person.sees("Nobody is racing")
            await person.page.evaluate(KEEP_THE_WELCOME)
            await person.page.screenshot(path=FOLDER / "preview.png")
            await person.page.evaluate(KEEP_THREE_CARDS)
            for size in (192, 512):
                await person.page.set_viewport_size({"width": size, "height": size})
                await person.page.screenshot(path=FOLDER / f"icon-{size}.png")


if __name__ == "__main__":
    asyncio.run(main())
