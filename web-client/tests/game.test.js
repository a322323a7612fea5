import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { finishingMoves, obviousTargets, safeMove } from "../src/game/assist";
import { deal } from "../src/game/deal";
import { isStuck, legalMoves } from "../src/game/legal";
import { advance } from "../src/game/line";
import { play } from "../src/game/play";
import { homeCount } from "../src/game/position";
import { GAMES, rulesFor } from "../src/game/rules";
import { position, WINS } from "./support";

const { inquisitor: INQUISITOR, "three-pirates": PIRATES } = GAMES;

test.for(WINS)("the known line wins $game $number", ({ game, number, moves }) => {
  const end = moves.reduce((before, move) => play(GAMES[game], before, move), deal(GAMES[game], number));
  expect(homeCount(end)).toBe(104);
});

// Records are checked by both engines, so the two must agree on everything, stuck boards included.
const SERVER_GAMES = `
import json, random
from dataclasses import asdict
from solrace.engine import *
dice, games = random.Random(1), []
for name in GAMES:
    for number in (31999, 32000, 2**32, 2**64 + 5, 10**20 - 1, *(dice.randrange(10**19) for _ in range(5))):
        rules, steps = GAMES[name], []
        at = deal(rules, number)
        while len(steps) < 170 and (legal := legal_moves(rules, at)):
            move = dice.choice([m for m in legal if m.target == HOME and m.source in "tw"] or legal)
            steps.append([sorted(map(str, legal)), is_stuck(rules, at), str(move)])
            at = play(rules, at, move)
        games.append(dict(rules=asdict(rules), number=str(number), steps=steps, end=at.to_json()))
print(json.dumps(games))
`;

test("random games go the same way as in the server's engine", () => {
  const games = JSON.parse(execFileSync("../.venv/bin/python", ["-c", SERVER_GAMES], { maxBuffer: 2 ** 26 }));
  for (const { rules, number, steps, end } of games) {
    expect(GAMES[rules.game]).toEqual(rules);
    let at = deal(rules, number);
    for (const [legal, stuck, move] of steps) {
      expect([legalMoves(rules, at).sort(), isStuck(rules, at)]).toEqual([legal, stuck]);
      at = play(rules, at, move);
    }
    expect(at).toEqual(end);
  }
  expect(games.some(({ steps }) => steps.some(([, stuck]) => stuck))).toBe(true);
});

test.for([
  [INQUISITOR, ["6S", "7H"], "t0>t1", "A 6♠ needs a 7♠ or an empty column."],
  [INQUISITOR, ["KS", "AS"], "t0>t1", "A K♠ needs an empty column."],
  [INQUISITOR, ["2S"], "t0>f", "A 2♠ goes home only on an A♠."],
  [INQUISITOR, ["7H 6S", ""], "t0>t1x2", "Cards move together only when they run down in one suit."],
  [PIRATES, ["7S 6S 5S", "8S", ""], "t0>t1x3", "Moving 3 cards at once needs 2 spare empty columns."],
  [PIRATES, ["7S 6S", ""], "t0>t1x2", "Moving 2 cards at once needs a spare empty column."],
  [rulesFor("three-pirates", false), ["7S 6S", "", ""], "t0>t1x2", "Cards move one at a time in this game."],
  [PIRATES, ["2C"], "fAC>t0", "A card that is home stays home in this game."],
  [PIRATES, [], "redeal", "This game has only one pass."],
  [INQUISITOR, [], "t1>", "That is not a move."],
])("a refusal says why: %#", ([rules, columns, move, why]) => {
  const withTextSuits = why.replace(/[♣♠♥♦]/g, "$&\ufe0e");
  expect(() => play(rules, position(columns, { home: [1] }), move)).toThrow(withTextSuits);
});

test("a strict undo stops at the last draw", () => {
  const terms = { rules: INQUISITOR, strict: true };
  const start = { position: position(["6S", "7S"], { stock: "2H 3H 4H" }), undoable: 0 };
  const drawn = advance(terms, start, "draw");
  expect(advance(terms, advance(terms, drawn, "t0>t1"), "undo")).toBe(drawn);
  expect(() => advance(terms, drawn, "undo")).toThrow("stops at the last draw");
  expect(() => advance(terms, drawn, "restart")).toThrow("no restart");
});

describe("a tap", () => {
  const targets = (columns, size = 1) => obviousTargets(INQUISITOR, position(columns), { pile: "t0", size });

  test("prefers home, then a build, then an empty column", () => {
    expect(targets(["9H AS", "2S", ""])).toEqual(["f2"]);
    expect(targets(["9H 5S", "", "6S"])).toEqual(["t2"]);
    expect(targets(["9H 5S", "", ""])).toEqual(["t1"]);
  });
  test("leaves the choice between twins to the player", () => {
    expect(targets(["5S", "6S", "6S"])).toEqual(["t1", "t2"]);
  });
  test("never moves a whole column to an empty one", () => {
    expect(targets(["6S 5S", ""], 2)).toEqual([]);
  });
});

test("a card is safe only when both foundations of its suit have reached the rank below", () => {
  expect(safeMove(position(["3C"], { home: [2, 1] }))).toBeUndefined();
  expect(safeMove(position(["3C"], { home: [2, 2] }))).toBe("t0>f");
});

test("a waste card is safe only on the last pass", () => {
  expect(safeMove(position([], { waste: ["AC"], redeals: 1 }))).toBeUndefined();
  expect(safeMove(position([], { waste: ["AC"] }))).toBe("w0>f");
});

test("a board is plainly won only if moves home reach the goal", () => {
  const home = [11];
  expect(finishingMoves(INQUISITOR, position(["KC QC", "AS"], { home }), 13)).toHaveLength(2);
  expect(finishingMoves(INQUISITOR, position(["QC KC"], { home }), 13)).toBeUndefined();
});
