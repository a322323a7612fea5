"""From a tap or a drop to the frame that shows it, on a slow phone: python -m tests.bench.paint"""

import asyncio
import statistics
import sys
import tempfile

from tests.browser.chromium import chromium
from tests.browser.person import PHONE, People, race_alone
from tests.browser.relay import Relay
from tests.support.lines import winning_line
from tests.support.processes import Server

TARGET_MS = 50
GAME = "inquisitor"
MOVES = 120
PAUSE_SECONDS = 0.2

# A task posted from an animation frame runs once that frame is painted. The clock starts at the input's own
# time stamp, so time spent waiting for a busy main thread counts.
PROBE = """() => {
    const cards = [...document.querySelectorAll('.board .card')];
    const look = () => cards.map(card => card.dataset.pile).join();
    window.paints = [];
    let before = look();
    for (const kind of ['pointerdown', 'pointerup']) addEventListener(kind, event => {
        requestAnimationFrame(() => {
            const now = look(), moved = now !== before;
            before = now;
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => moved && paints.push(performance.now() - event.timeStamp);
            port2.postMessage(0);
        });
    }, true);
}"""


async def measure(browser, server, slowdown, round_trip):
    number, line = winning_line(GAME)
    async with Relay(server, round_trip) as network, People(browser, network.url) as people:
        ann = await people.arrive(PHONE, touch=True, motion=True, device_scale_factor=2)
        await race_alone(ann, GAME, number)
        devtools = await ann.page.context.new_cdp_session(ann.page)
        await devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        await ann.page.evaluate(PROBE)
        for move in line[:MOVES]:
            await ann.make(move)
            await asyncio.sleep(PAUSE_SECONDS)
            await ann.shows()
        return await ann.page.evaluate("paints")


async def main():
    print(f"{MOVES} moves of {GAME} by touch, at {PHONE['width']}×{PHONE['height']}\n")
    print(
        "| CPU | Round trip | Painted in the next frame | p50, ms | p95, ms | Most, ms |\n" + "|---" * 6 + "|"
    )
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        async with chromium() as browser:
            for slowdown, round_trip in ((1, 0), (4, 0), (4, 0.3)):
                times = await measure(browser, server, slowdown, round_trip)
                cuts = statistics.quantiles(times, n=100, method="inclusive")
                figures = " | ".join(f"{time:.0f}" for time in (cuts[49], cuts[94], max(times)))
                print(f"| 1/{slowdown} | {round_trip * 1000:.0f} ms | {len(times)} of {MOVES} | {figures} |")
    met = len(times) == MOVES and cuts[94] <= TARGET_MS
    print(f"\nThe last row {'meets' if met else 'misses'} the target: p95 within {TARGET_MS} ms.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
