"""Keeps released names importable from their old paths. Nothing is loaded until an old name is used."""

import sys
from collections.abc import Mapping, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec
from types import ModuleType
from typing import Any

# Paths are relative to `solrace`. The old module may be gone, still there, or a package by now.
#   "old": "new"              every name that `old` no longer has is in `new`
#   "old:a b": "new"          these names are in `new`
#   "old:a": "new:b"          this name is now `b`
# `_released` and `_released_service` have adapters for the names that the product itself no longer uses.
MOVED: dict[str, str] = {
    "engine:CARD_COUNT GAMES deal is_stuck legal_moves play rules_for": "_released",
    "engine:Game": "games:GameName",
    "engine.cards:CARD_COUNT": "_released",
    "engine.deals:deal": "_released",
    "engine.legal:is_stuck legal_moves": "_released",
    "engine.legal:STUCK_SEARCH_CAP": "engine.stuck",
    "engine.play:can_redeal longest_move play": "_released",
    "engine.play:IllegalMove": "engine.solitaire",
    "engine.play:run_length": "engine.cards",
    "engine.rules:GAMES INQUISITOR THREE_PIRATES rules_for": "_released",
    "engine.rules:Game": "games:GameName",
    "solver.bands": "solver.grading.bands",
    "solver:Run": "solver.bots.runs:BotRun",
    "solver.bots": "solver.bots.runs",
    "solver.bots:Run": "solver.bots.runs:BotRun",
    "solver.choices": "solver.search.in_suit.choices",
    "solver.choices:choices waste_choices": "_released",
    "solver.costs": "solver.search.in_suit.costs",
    "solver.greedy": "solver.grading.greedy",
    "solver.lines": "solver.search.lines",
    "solver.lines:moves_of winning_line": "solver.search.in_suit.decoding",
    "solver.memo": "solver.search.memo",
    "solver.pace": "solver.bots.pace",
    "solver.piles": "solver.search.in_suit.piles",
    "solver.planner": "solver.bots.planner",
    "solver.room:Room": "solver.search.in_suit.targets:Targets",
    "solver.room:room_in": "solver.search.in_suit.targets:targets_in",
    "solver.room:turns_to_a_move": "_released",
    "solver.search:MOST_POSITIONS": "solver.search.base",
    "solver.search:Search": "solver.search.in_suit.search:InSuitSearch",
    "solver.settling": "solver.search.in_suit.settling",
    "solver.solving": "solver.search.solving",
    "solver.tables": "solver.search.in_suit.tables",
    "solver.turning": "solver.search.turning",
    "solver.weights": "solver.search.weights",
    "solver.weights:Weights": "engine.tuning",
    "service.addresses": "service.transport.addresses",
    "service.analyst": "features.analysis.analyst",
    "service.cluster": "service.rooms.cluster",
    "service.commands": "service.sessions.commands",
    "service.committer": "service.moves.committer",
    "service.crowd": "service.transport.crowd",
    "race.seating:remove": "race.moderation",
    "service.dealer": "features.deals.dealer",
    "service.fanout": "service.rooms.fanout",
    "service.garbage": "service.runtime.garbage",
    "service.http": "service.app.http",
    "service.hub": "service.rooms.hub",
    "service.keepalive": "service.transport.keepalive",
    "service.limits": "service.transport.limits",
    "service.live": "features.live.live_list",
    "service.logs": "service.runtime.logs",
    "service.metrics": "service.runtime.metrics",
    "service.mirror": "service.rooms.mirror",
    "service.parts:Parts": "_released_service",
    "service.racer:Racer": "_released_service",
    "service.referee": "service.rooms.referee",
    "service.repeats": "service.moves.repeats",
    "service.server": "service.app.server",
    "service.session": "service.sessions.session",
    "service.startup": "service.app.startup",
    "service.tasks": "service.runtime.tasks",
    "service.visit": "service.sessions.visit",
    "service.wire": "service.transport.wire",
    "service.fanout:Sitter": "service.rooms.fanout:SeatedClient",
    "store.link:Link": "store.link:RedisLink",
    "store.rooms:Share": "store.rooms:MoveBatch",
    "protocol.incoming:Move": "protocol.incoming:MoveMessage",
    "service.cluster:Cluster": "_released_service",
    "service.committer:Committer Mover": "_released_service",
    "service.http:Routes": "_released_service",
    "service.http:CLIENT_FOLDER": "service.app.page",
    "service.limits:ANALYSES": "features.analysis.analyst",
    "service.metrics:DEAL_STOCK": "features.deals.stocker",
    "service.session:Session": "_released_service",
    "service.visit:Visit": "_released_service",
    "protocol.incoming:CLIENT_MESSAGE ClientMessage parse": "_released_service",
    "protocol.incoming:Analyse": "features.analysis.messages",
    "protocol.incoming:Browse": "features.live.messages",
    "protocol.outgoing:AnalysingMessage TurningPointMessage WinnableMessage": "features.analysis.messages",
    "protocol.outgoing:ChallengePreview Ghost": "features.replays.messages",
    "protocol.outgoing:LiveMessage LiveRace LiveRacer": "features.live.messages",
    "protocol.views:challenge": "features.replays.routes:preview",
    "protocol.views:live_race": "features.live.live_list",
    "store.records:RecordStore": "_released_service",
    "store.deals": "features.deals.stock",
    "store.keys:analysis": "features.analysis.answers:answers_key",
    "store.keys:deals": "features.deals.stock:shelf_key",
    "store.keys:deals_taken": "features.deals.stock:taken_key",
    "worker.jobs:ANALYSIS_CPU_SECONDS Finding M turning_point winnable": "features.analysis.jobs",
    "worker.jobs:find_deal": "features.deals.jobs",
    "worker.handle:Priority": "worker.schedule",
}

_EVERY_NAME = "*"
_forwards: dict[str, dict[str, tuple[str, str]]] = {}
"""For each old module: its old names, each with its new module and name."""


def install(package: str, moved: Mapping[str, str]) -> None:
    for old, new in moved.items():
        old_module, _, old_names = old.partition(":")
        new_module, _, new_name = new.partition(":")
        forwards = _forwards.setdefault(f"{package}.{old_module}", {})
        for name in old_names.split() or [_EVERY_NAME]:
            forwards[name] = f"{package}.{new_module}", new_name or name
    if _Finder not in sys.meta_path:
        sys.meta_path.insert(0, _Finder)


class _ForwardingModule(ModuleType):
    def __getattr__(self, name: str) -> Any:
        forwards = _forwards[self.__name__]
        if name in forwards:
            module, new_name = forwards[name]
            return getattr(import_module(module), new_name)
        if name == "__all__":
            return [name for name in dir(self) if not name.startswith("_")]
        if not name.startswith("__"):
            if "__path__" in vars(self) and find_spec(f"{self.__name__}.{name}"):
                return import_module(f"{self.__name__}.{name}")
            if _EVERY_NAME in forwards:
                return getattr(import_module(forwards[_EVERY_NAME][0]), name)
        raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")

    def __setattr__(self, name: str, value: object) -> None:
        # Importing the module `engine.play` must not hide the function `engine.play`.
        if not (isinstance(value, ModuleType) and name in _forwards[self.__name__]):
            super().__setattr__(name, value)

    def __dir__(self) -> list[str]:
        forwards = _forwards[self.__name__]
        others = dir(import_module(forwards[_EVERY_NAME][0])) if _EVERY_NAME in forwards else []
        return sorted({*vars(self), *forwards, *others} - {_EVERY_NAME})


class _Finder:
    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name not in _forwards:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.loader is None:  # no loader: an old folder with only `__pycache__` left
            spec = ModuleSpec(name, None, is_package=any(old.startswith(f"{name}.") for old in _forwards))
        spec.loader = _Loader(spec.loader)  # type: ignore[assignment]
        return spec


class _Loader:
    """Makes a forwarding module, and runs the module's own code in it if there is any."""

    def __init__(self, real: Any) -> None:
        self._real = real

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _ForwardingModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        if self._real:
            self._real.exec_module(module)
        if offered := vars(module).get("__all__"):
            vars(module)["__all__"] = sorted({*offered, *_forwards[module.__name__]} - {_EVERY_NAME})
