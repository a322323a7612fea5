"""Rooms, boards, standings and who sees what. No I/O and no clock: time is an argument."""
