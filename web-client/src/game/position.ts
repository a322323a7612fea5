import type { Rules, SeenPosition } from "../net/messages";
import { CARD_COUNT, type Card, UNSEEN } from "./cards";

/** Where every card lies. Positions never change; a move makes a new one. */
export interface Position {
  tableau: Card[][];
  foundations: Card[][];
  waste: Card[][];
  /** Next card first. */
  stock: Card[];
  redeals_left: number;
}

/** `s` for the stock, or a letter and an index: `w0`, `t3`, `f7`. */
export type Pile = string;
export const STOCK: Pile = "s";

export const isColumn = (pile: Pile): boolean => pile[0] === "t";
export const isWaste = (pile: Pile): boolean => pile[0] === "w";
export const isFoundation = (pile: Pile): boolean => pile[0] === "f";
export const indexOf = (pile: Pile): number => Number(pile[1]);

const named = (letter: string, piles: Card[][]): Pile[] => piles.map((_, index) => letter + index);
export const columnsOf = (position: Position): Pile[] => named("t", position.tableau);
export const wastesOf = (position: Position): Pile[] => named("w", position.waste);
export const foundationsOf = (position: Position): Pile[] => named("f", position.foundations);
export const pilesOf = (position: Position): Pile[] => [
  STOCK,
  ...wastesOf(position),
  ...columnsOf(position),
  ...foundationsOf(position),
];

/** From bottom to top, as a player sees them: the stock is face down even where we know it. */
export function cardsIn(position: Position, pile: Pile): Card[] {
  if (pile === STOCK) return unseen(position.stock.length);
  const piles = isColumn(pile) ? position.tableau : isWaste(pile) ? position.waste : position.foundations;
  return piles[indexOf(pile)] ?? [];
}

export const homeCount = (position: Position): number =>
  position.foundations.reduce((sum, pile) => sum + pile.length, 0);

export const emptyPiles = (count: number): Card[][] => Array.from({ length: count }, () => []);
const unseen = (count: number): Card[] => Array(count).fill(UNSEEN);

export const fromSeen = (seen: SeenPosition): Position => ({ ...seen, stock: unseen(seen.stock) });

/** The table before the deal. */
export const undealt = (rules: Rules): Position => ({
  tableau: emptyPiles(rules.columns.length),
  foundations: emptyPiles(8),
  waste: emptyPiles(rules.wastes),
  stock: unseen(CARD_COUNT),
  redeals_left: rules.redeals,
});

/** The same position, knowing the cards that the next draw turns up. */
export const knowing = (position: Position, next: Card[]): Position => ({
  ...position,
  stock: [...next, ...position.stock.slice(next.length)],
});

export function looksSame(one: Position, other: Position): boolean {
  const look = (p: Position) =>
    JSON.stringify([p.tableau, p.foundations, p.waste, p.stock.length, p.redeals_left]);
  return look(one) === look(other);
}
