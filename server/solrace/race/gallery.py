"""The boards as spectators may see them."""

from collections.abc import Iterator

from solrace.race.board import Board
from solrace.race.timeline import Timeline


class Gallery:
    def __init__(self, timeline: Timeline, *, over: bool) -> None:
        self.timeline = timeline
        start = 0 if self._hidden(over) else None
        self.boards = {player: timeline.board(player, start) for player in timeline.runs}
        for _ in self.advance(over=over):
            pass

    def advance(self, *, over: bool) -> Iterator[tuple[str, str, Board]]:
        """Plays every move that may now be shown, and yields each with its player and board."""
        hidden = self._hidden(over)
        for player, board in self.boards.items():
            for move in self.timeline.runs[player].moves[board.seq :]:
                if move == "draw" and 0 < len(board.position.stock) <= hidden:
                    break
                board.play(move)
                yield player, move, board

    def held(self) -> list[str]:
        """Whose boards are shown behind their play."""
        runs = self.timeline.runs
        return [player for player, board in self.boards.items() if board.seq < len(runs[player].moves)]

    def _hidden(self, over: bool) -> int:
        """How many cards at the bottom of the stock some person still racing has never turned up.

        No strict draw is undone, so counting draws is enough. While this is above zero no board is shown
        past its first pass. Bots and ghosts learn nothing by watching, so they hold nothing back.
        """
        timeline = self.timeline
        if over or timeline.settings.undo == "free" or not timeline.people_racing:
            return 0
        draws = min(timeline.runs[player].moves.count("draw") for player in timeline.people_racing)
        return max(0, len(timeline.opening.stock) - draws * timeline.settings.rules.draw)
