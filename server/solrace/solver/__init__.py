"""Search, graded deals and bots. Pure Python on the engine, with no I/O."""

from solrace.solver.bands import Band, ProvenDeal, find_deal
from solrace.solver.bots import Run, Strength, plan_run
from solrace.solver.solving import Solution, solve
from solrace.solver.steps import Steps, finish
from solrace.solver.turning import TurningPoint, turning_point

__all__ = [
    "Band",
    "ProvenDeal",
    "Run",
    "Solution",
    "Steps",
    "Strength",
    "TurningPoint",
    "find_deal",
    "finish",
    "plan_run",
    "solve",
    "turning_point",
]
