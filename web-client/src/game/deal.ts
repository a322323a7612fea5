// Deal numbers. A number gives the same cards as that game number in PySolFC.
import type { Rules } from "../net/messages";
import { type Card, cardCount, cardOf, DECK, KING, RANKS } from "./cards";
import { ENDLESS, type Position, undealt } from "./position";
import { pythonRandom } from "./twister";

const FIRST_TWISTER_NUMBER = 32000n;

export function deal(rules: Rules, number: string): Position {
  const stock = shuffled(cardCount(rules), BigInt(number)).reverse();
  const position: Position = { ...undealt(rules), stock };
  for (const column of dealingOrder(rules)) position.tableau[column]?.push(...stock.splice(0, 1));
  if (rules.face_down) position.down = rules.columns.map((size) => size - 1);
  if (rules.redeals === ENDLESS) position.first_pass = true;
  return position;
}

/** The column that each card goes to. */
function dealingOrder({ columns, cells, face_down }: Rules): number[] {
  const rows = Math.max(...columns);
  return Array.from({ length: rows }, (_, round) => {
    // Except in FreeCell, every column's top card is dealt last, in a round of its own.
    const row = cells ? round : (round + 1) % rows;
    const served = [...columns.keys()].filter((index) => (columns[index] ?? 0) > row);
    return face_down ? served.reverse() : served;
  }).flat();
}

function shuffled(count: number, number: bigint): Card[] {
  // Microsoft's FreeCell lists its one deck by rank.
  const cards =
    count === DECK && number < FIRST_TWISTER_NUMBER
      ? [...RANKS].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit))
      : Array.from({ length: count }, (_, at) => cardOf(Math.floor(at / KING) % 4, (at % KING) + 1));
  const below = generator(number);
  for (let index = cards.length - 1; index > 0; index--) {
    const other = below(index + 1);
    [cards[index], cards[other]] = [cards[other] as Card, cards[index] as Card];
  }
  return cards;
}

function generator(number: bigint): (limit: number) => number {
  if (number >= FIRST_TWISTER_NUMBER) {
    const random = pythonRandom(number);
    return (limit) => Math.floor(random() * limit);
  }
  let state = Number(number);
  return (limit) => {
    state = (state * 214013 + 2531011) % 2 ** 31;
    return (state >> 16) % limit;
  };
}
