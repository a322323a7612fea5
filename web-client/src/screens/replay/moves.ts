// A move as a player sees it: in cards, and on the board.
import type { Mark } from "../../board/Board";
import { label } from "../../game/cards";
import { HOME, parseMove, turnsStock } from "../../game/notation";
import { play } from "../../game/play";
import { cardsIn, isFoundation, type Position, pilesOf, STOCK } from "../../game/position";
import type { Rules } from "../../net/messages";

/** `7♠ onto 8♠`, `A♥ home`, `a draw`. */
export function moveInCards(move: string, before: Position): string {
  if (turnsStock(move)) return move === "draw" ? "a draw" : "turning the waste over";
  const { source, target, size } = parseMove(move);
  const card = label(isFoundation(source) ? source.slice(1) : (cardsIn(before, source).at(-size) ?? ""));
  if (target === HOME) return `${card} home`;
  const cards = size > 1 ? `${card} and ${size - 1} more` : card;
  const below = cardsIn(before, target).at(-1);
  return below ? `${cards} onto ${label(below)}` : `${cards} to an empty column`;
}

/** Marks the cards that a move picks up as `kind`, and the pile that they go to. */
export function marksOf(rules: Rules, before: Position, move: string, kind: Mark["kind"]): Mark[] {
  if (turnsStock(move)) return [{ pile: STOCK, size: 1, kind }];
  // The notation does not say which foundation is meant, but the position after the move does.
  const after = play(rules, before, move);
  return pilesOf(before).flatMap((pile): Mark[] => {
    const lost = cardsIn(before, pile).length - cardsIn(after, pile).length;
    return lost ? [lost > 0 ? { pile, size: lost, kind } : { pile, size: 1, kind: "target" }] : [];
  });
}
