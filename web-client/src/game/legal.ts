import type { Rules } from "../net/messages";
import { buildsOn, CARD_COUNT, UNSEEN } from "./cards";
import { HOME, type Lift, writeMove } from "./notation";
import { canRedeal, foundationFor, longestMove, play, runLength } from "./play";
import {
  cardsIn,
  columnsOf,
  homeCount,
  isColumn,
  isFoundation,
  isWaste,
  type Pile,
  type Position,
  pilesOf,
  wastesOf,
} from "./position";

/** Part of the rules: the server stops at the same count. */
const STUCK_SEARCH_CAP = 200;

/** The most cards that can be picked up from a pile, whether or not they have anywhere to go. */
export function liftable(rules: Rules, position: Position, pile: Pile): number {
  const cards = cardsIn(position, pile);
  if (!cards.length || cards.at(-1) === UNSEEN) return 0;
  if (isColumn(pile)) return rules.runs || rules.supermove ? runLength(cards) : 1;
  return isWaste(pile) || rules.take_back ? 1 : 0;
}

/** Every pile that takes the lifted cards, a foundation first. */
export function targetsOf(rules: Rules, position: Position, { pile, size }: Lift): Pile[] {
  const card = cardsIn(position, pile).at(-size);
  if (!card || size > liftable(rules, position, pile)) return [];
  const columns = columnsOf(position).filter((target) => {
    const top = cardsIn(position, target).at(-1);
    return target !== pile && (!top || buildsOn(card, top)) && size <= longestMove(rules, position, target);
  });
  const home = size === 1 && !isFoundation(pile) && foundationFor(position, card);
  return home ? [home, ...columns] : columns;
}

export function legalMoves(rules: Rules, position: Position): string[] {
  const moves = new Set<string>();
  for (const pile of pilesOf(position)) {
    for (let size = liftable(rules, position, pile); size > 0; size--) {
      for (const target of targetsOf(rules, position, { pile, size })) {
        moves.add(writeMove(position, { pile, size }, target));
      }
    }
  }
  if (position.stock.length) moves.add("draw");
  else if (canRedeal(position)) moves.add("redeal");
  return [...moves];
}

/** The columns and wastes whose top card can go home. */
export function readyForHome(position: Position): Pile[] {
  return [...columnsOf(position), ...wastesOf(position)].filter((pile) => {
    const top = cardsIn(position, pile).at(-1);
    return top && foundationFor(position, top);
  });
}

export const moveHome = (pile: Pile): string => `${pile}>${HOME}`;

/** Whether the stock is finished and no sequence of moves brings more cards home than are home now. */
export function isStuck(rules: Rules, position: Position): boolean {
  const home = homeCount(position);
  if (position.stock.length || canRedeal(position) || home === CARD_COUNT) return false;
  if (readyForHome(position).length) return false;
  const seen = new Set([ignoringColumnOrder(position)]);
  const frontier = [position];
  for (const current of frontier) {
    for (const move of legalMoves(rules, current)) {
      const after = play(rules, current, move);
      const key = ignoringColumnOrder(after);
      if (seen.has(key)) continue;
      if (homeCount(after) === home && readyForHome(after).length) return false;
      seen.add(key);
      frontier.push(after);
      if (seen.size >= STUCK_SEARCH_CAP) return false;
    }
  }
  return true;
}

function ignoringColumnOrder({ tableau, foundations, waste }: Position): string {
  return [...tableau.map(String).sort(), foundations.map((pile) => pile.length), ...waste].join("|");
}
