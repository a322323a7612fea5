"""Ratings, by openskill's Plackett-Luce model. A profile has one for each game."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

from solrace.race.events import Placing
from solrace.race.room import Strength

PROVISIONAL_RACES = 5

# openskill's usual figures, times 40, so that a race changes a rating by whole points.
_MODEL = PlackettLuce(mu=1000, sigma=1000 / 3, beta=1000 / 6, tau=10 / 3)


class Rating(NamedTuple):
    mu: float = _MODEL.mu
    """The best guess at a racer's skill."""
    sigma: float = _MODEL.sigma
    """How unsure that guess is."""
    races: int = 0

    @property
    def points(self) -> int:
        """What people are shown."""
        return round(self.mu)

    @property
    def new(self) -> bool:
        return self.races == 0

    @property
    def provisional(self) -> bool:
        return self.races < PROVISIONAL_RACES


BOT_RATINGS: dict[Strength, Rating] = {
    "beginner": Rating(700, sigma=50),
    "casual": Rating(1000, sigma=50),
    "skilled": Rating(1300, sigma=50),
    "expert": Rating(1600, sigma=50),
}


def rate(placings: Sequence[Placing], before: Mapping[str, Rating]) -> dict[str, Rating]:
    """The new ratings of the profiles that a race rates. `placings` is best first.

    The race is rated as if those who cannot be rated had not been in it: unranked runs, profiles that are
    not in `before`, and a profile's second seat.
    """
    field: dict[str, tuple[Rating, int]] = {}
    for placing in placings:
        if placing.unranked:
            continue
        if placing.strength:
            field[placing.player] = BOT_RATINGS[placing.strength], placing.place
        elif placing.profile and placing.profile in before:
            field.setdefault(placing.profile, (before[placing.profile], placing.place))
    if len(field) < 2:
        return {}
    after = _MODEL.rate(
        [[_MODEL.rating(rating.mu, rating.sigma)] for rating, _ in field.values()],
        ranks=[place for _, place in field.values()],
    )
    return {
        racer: Rating(rated.mu, rated.sigma, before[racer].races + 1)
        for racer, (rated,) in zip(field, after, strict=True)
        if racer in before
    }
