"""A seeded run: rooms race across two servers while one fault follows another.

The seed fixes the deals, the moves and the order of the faults. Timing decides where each one lands.
"""

import asyncio
from collections import Counter
from random import Random

from tests.faults.checker import check
from tests.faults.faults import FAULTS
from tests.faults.party import Party
from tests.support.waiting import PATIENCE, eventually


class Run:
    def __init__(self, rig, seed, rooms=4, fewest_races=2):
        self.rig = rig
        self.dice = Random(seed)
        self.tally = Counter()
        self.survived = Counter()
        self._seed, self._rooms, self._fewest_races = seed, rooms, fewest_races
        self._parties = []

    @property
    def racers(self):
        return [racer for party in self._parties for racer in party.racers]

    @property
    def races(self):
        return [race for party in self._parties for race in party.races.values()]

    def shuffled_faults(self, count):
        """Every kind comes once before any comes again."""
        rounds = range(count // len(FAULTS) + 1)
        return [fault for _ in rounds for fault in self.dice.sample(FAULTS, len(FAULTS))][:count]

    async def play_through(self, faults, on_survived=lambda fault: None):
        async with asyncio.TaskGroup() as tasks:
            self._parties = [Party(self.rig, n, self._seed, self.tally, tasks) for n in range(self._rooms)]
            await asyncio.gather(*(party.gather() for party in self._parties))
            playing = [tasks.create_task(party.play(self._fewest_races)) for party in self._parties]
            await self._play_goes_on()
            for fault in faults:
                await asyncio.sleep(self.dice.uniform(0, 0.3))
                await fault(self)
                await self._play_goes_on()
                self.survived[fault.__name__] += 1
                on_survived(fault)
            for party in self._parties:
                party.winding_up = True
            _, stuck = await asyncio.wait(playing, timeout=PATIENCE)
            assert not stuck, f"{len(stuck)} rooms never ended their race: {self._complaints()[:5]}"
        self._collect_records()

    def problems(self):
        return self._complaints() + [problem for race in self.races for problem in check(race)]

    def _complaints(self):
        return [complaint for party in self._parties for complaint in party.complaints]

    async def _play_goes_on(self):
        before = self.tally["acks"]
        await eventually(lambda: self.tally["acks"] > before + 10, "play to go on")

    def _collect_records(self):
        """All that Redis has, so that a second result shows even if nobody was told of it."""
        races = {
            (party.name, race.starts_at): race for party in self._parties for race in party.races.values()
        }
        for record in self.rig.records():
            races[record["racers"][0]["name"], record["started_at"]].records.append(record)
