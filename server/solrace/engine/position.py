"""Where every card lies. Positions never change; a move makes a new one."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from solrace.engine.cards import card_of, names_of, pile_of


class Position(NamedTuple):
    tableau: tuple[bytes, ...]
    """Each column from bottom to top."""
    foundations: bytes
    """Eight heights: two for each suit, the taller first."""
    waste: tuple[bytes, ...]
    stock: bytes
    """Next card first."""
    redeals_left: int

    @property
    def home(self) -> int:
        return sum(self.foundations)

    @property
    def can_redeal(self) -> bool:
        return self.redeals_left > 0 and not self.stock and any(self.waste)

    def to_json(self) -> dict[str, Any]:
        """Everything, the order of the stock included."""
        return {
            "tableau": [names_of(column) for column in self.tableau],
            "foundations": [
                names_of(bytes(card_of(index // 2, rank) for rank in range(1, height + 1)))
                for index, height in enumerate(self.foundations)
            ],
            "waste": [names_of(waste) for waste in self.waste],
            "stock": names_of(self.stock),
            "redeals_left": self.redeals_left,
        }

    def visible(self) -> dict[str, Any]:
        """What a player may see, as JSON."""
        return {**self.to_json(), "stock": len(self.stock)}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Position":
        return cls(
            tableau=tuple(pile_of(column) for column in data["tableau"]),
            foundations=bytes(len(pile) for pile in data["foundations"]),
            waste=tuple(pile_of(waste) for waste in data["waste"]),
            stock=pile_of(data["stock"]),
            redeals_left=data["redeals_left"],
        )
