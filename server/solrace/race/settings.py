"""What the host chooses."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from solrace.engine import Rules, Solitaire, parse_number
from solrace.games import GAMES, GameName, game_named

MOST_SEATS = 16
_MOST_CARDS = max(game.card_count for game in GAMES.values())
Difficulty = Literal["easy", "medium", "hard", "any"]


def _deal_number(value: object) -> object:
    if type(value) is int:
        if value >= 2**53:  # a JSON library may already have rounded it
            raise ValueError("Send a deal number this long as a string.")
        value = str(value)
    return str(parse_number(value.strip())) if isinstance(value, str) else value


DealNumber = Annotated[str, BeforeValidator(_deal_number)]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")

    game: GameName = "inquisitor"
    deal: DealNumber | None = None
    difficulty: Difficulty = "easy"
    undo: Literal["free", "strict"] = "free"
    goal: int = Field(ge=13, le=_MOST_CARDS, default_factory=lambda named: GAMES[named["game"]].card_count)
    minutes: Annotated[int, Field(ge=1, le=120)] = 15
    seats: Annotated[int, Field(ge=1, le=MOST_SEATS)] = 8
    supermove: bool = True
    listed: bool = True

    @property
    def solitaire(self) -> Solitaire:
        return game_named(self.game, self.supermove)

    @property
    def rules(self) -> Rules:
        return self.solitaire.rules

    def chosen(self) -> dict[str, Any]:
        """Only the settings that the sender named."""
        return self.model_dump(exclude_unset=True)
