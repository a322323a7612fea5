import { readFileSync } from "node:fs";
import { cardOf } from "../src/game/cards";

export const readLines = (path) =>
  readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export const WINS = readLines(new URL("../../tests/data/wins.jsonl", import.meta.url));

const pile = (text) => text.split(" ").filter(Boolean);

/** A made-up position. Columns that are not given hold a king. */
export function position(columns, { waste = [""], stock = "", home = [], redeals = 0 } = {}) {
  return {
    tableau: Array.from({ length: 10 }, (_, index) => pile(columns[index] ?? "KD")),
    foundations: Array.from({ length: 8 }, (_, index) =>
      Array.from({ length: home[index] ?? 0 }, (_, below) => cardOf(index >> 1, below + 1)),
    ),
    waste: waste.map(pile),
    stock: pile(stock),
    redeals_left: redeals,
  };
}

export function seeded(seed) {
  let state = seed;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}
