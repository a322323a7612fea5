"""Days are UTC days, counted from 1970."""

from datetime import date, timedelta

DAY_MS = 86_400_000
_FIRST = date(1970, 1, 1)


def date_of(day: int) -> str:
    return (_FIRST + timedelta(day)).isoformat()


def day_of(iso_date: str) -> int:
    """Raises ValueError unless it is a date."""
    return (date.fromisoformat(iso_date) - _FIRST).days
