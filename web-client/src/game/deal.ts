// Deal numbers. A number gives the same cards as that game number in PySolFC.
import type { Rules } from "../net/messages";
import { CARD_COUNT, type Card, cardOf } from "./cards";
import { type Position, undealt } from "./position";
import { pythonRandom } from "./twister";

const FIRST_TWISTER_NUMBER = 32000n;

export function deal(rules: Rules, number: string): Position {
  const cards = Array.from({ length: CARD_COUNT }, (_, at) => cardOf(Math.floor(at / 13) % 4, (at % 13) + 1));
  const below = generator(BigInt(number));
  for (let index = cards.length - 1; index > 0; index--) {
    const other = below(index + 1);
    [cards[index], cards[other]] = [cards[other] as Card, cards[index] as Card];
  }
  const stock = cards.reverse();
  const position = { ...undealt(rules), stock };
  const rows = Math.max(...rules.columns);
  // Every column's top card is dealt last, in a round of its own.
  for (let round = 1; round <= rows; round++) {
    for (const [index, size] of rules.columns.entries()) {
      if (size > round % rows) position.tableau[index]?.push(...stock.splice(0, 1));
    }
  }
  return position;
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
