"""The runs of one race: people's from the log, and bots' and ghosts' from their scripts as time passes."""

from collections import deque
from collections.abc import Iterable

from solrace.engine import deal
from solrace.race.board import Board
from solrace.race.room import Race
from solrace.race.runs import Entry, Run, board_after


class Timeline:
    def __init__(self, race: Race) -> None:
        self.number = race.number
        self.settings = race.settings
        self.opening = deal(race.settings.rules, int(race.deal.number))
        self.runs = {racer.id: Run() for racer in race.racers}
        self.people = race.people
        self.logged = 0
        """How many entries of the log are here."""
        self.last_logged: Entry | None = None
        self.changed: set[str] = set()
        """Whose progress has changed since this was last cleared."""
        self.scripts: dict[str, deque[Entry]] = {}

    def log(self, entry: Entry) -> None:
        self.logged += 1
        self.last_logged = entry
        self._add(entry)

    def add_script(self, player: str, entries: Iterable[Entry]) -> None:
        self.scripts.setdefault(player, deque(entries))

    def play_scripts(self, until: int) -> None:
        for script in self.scripts.values():
            while script and script[0].at < until:
                self._add(script.popleft())

    def next_scripted_at(self) -> int | None:
        return min((script[0].at for script in self.scripts.values() if script), default=None)

    def people_done(self) -> bool:
        return not any(self.runs[player].active for player in self.people)

    def board(self, player: str, seq: int | None = None) -> Board:
        """A new board after `seq` of the racer's moves, or all of them."""
        return board_after(self.settings, self.opening, self.runs[player].moves[:seq])

    def _add(self, entry: Entry) -> None:
        if self.runs[entry.player].add(entry):
            self.changed.add(entry.player)
