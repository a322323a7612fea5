// Moves that turn cards up. The move is made at once, and the faces are filled in when the server sends them.
import type { Rules } from "../net/messages";
import type { Card } from "./cards";
import { isRewind, parseMove, turnsStock } from "./notation";
import { downIn, knownIn, onFirstPass, type Pile, type Position, withPile } from "./position";

/** The column in which a legal move turns a card up, if it does. */
export function columnUncovered(position: Position, move: string): Pile | undefined {
  if (!position.down || turnsStock(move) || isRewind(move)) return undefined;
  const { source, size } = parseMove(move);
  const down = downIn(position, source);
  return down && knownIn(position, source).length - size === down ? source : undefined;
}

/** Names the place in the deal of the cards that a move shows for the first time, if it shows any. */
export function secretShownBy(rules: Rules, position: Position, move: string): string | undefined {
  if (move === "draw") return onFirstPass(rules, position) ? `stock ${position.stock.length}` : undefined;
  const column = columnUncovered(position, move);
  return column && `${column} ${downIn(position, column)}`;
}

/** The same position, knowing the cards that the move turns up. */
export function knowing(position: Position, move: string, cards: Card[] = []): Position {
  const [card] = cards;
  if (!card) return position;
  const column = columnUncovered(position, move);
  if (!column) return { ...position, stock: [...cards, ...position.stock.slice(cards.length)] };
  const turned = downIn(position, column) - 1;
  const known = knownIn(position, column).map((old, index) => (index === turned ? card : old));
  return withPile(position, column, known);
}
