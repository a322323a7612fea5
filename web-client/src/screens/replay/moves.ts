// A move as a player sees it: in cards.
import { label } from "../../game/cards";
import { HOME, parseMove, turnsStock } from "../../game/notation";
import { cardsIn, isCell, isFoundation, type Position } from "../../game/position";

/** `7♠ onto 8♠`, `A♥ home`, `a draw`. */
export function moveInCards(move: string, before: Position): string {
  if (turnsStock(move)) return move === "draw" ? "a draw" : "turning the waste over";
  const { source, target, size } = parseMove(move);
  const card = label(isFoundation(source) ? source.slice(1) : (cardsIn(before, source).at(-size) ?? ""));
  if (target === HOME) return `${card} home`;
  if (isCell(target)) return `${card} to a cell`;
  const cards = size > 1 ? `${card} and ${size - 1} more` : card;
  const below = cardsIn(before, target).at(-1);
  return below ? `${cards} onto ${label(below)}` : `${cards} to an empty column`;
}
