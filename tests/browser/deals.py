"""Deals that reach an awkward position quickly."""

# Inquisitor: these moves leave 22 cards in the last column.
LONG_COLUMN_DEAL = "55"
_LONG_COLUMN_MOVES = """
    t4>t0 t4>t9x2 draw draw draw draw w0>t5 t7>t5 t7>t9 draw draw draw draw draw draw w0>t3 draw t0>t3x2
    w0>t0 w0>t9 draw draw w0>t9 t6>f t4>t0 draw w0>t0 t6>t0 draw w0>f w0>t1 t7>t1 t6>t7 t6>f t4>t6
    t3>t4x4 t3>f t3>t9 t0>t3x4 t2>t0 draw draw w0>t5 t2>t5 t2>t9 t1>t9x3 w0>t2 w0>f w0>t9 fAD>t9
"""
LONG_COLUMN_LINE = _LONG_COLUMN_MOVES.split()

# Three Pirates: drawing the whole stock leaves the board stuck.
STUCK_DEAL = "7"
STUCK_LINE = ["draw"] * 22
# On the same deal, these moves give the third waste's card two columns to go to.
TWINS_LINE = [
    *["draw"] * 4,
    "w0>f",
    "draw",
    "w1>t6",
    "t2>t6",
    "t2>f",
    "t0>t2",
    "w0>t9",
    "w0>t0",
    "draw",
    "draw",
]
