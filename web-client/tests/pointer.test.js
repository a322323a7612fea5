import { describe, expect, test } from "vitest";
import { layoutFor } from "../src/board/layout";
import { dropTarget, liftAt } from "../src/board/pointer";
import { pilesOf } from "../src/game/position";
import { GAMES } from "../src/game/rules";
import { position } from "./support";

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test.for(Object.values(GAMES))("at any size, $title fits and no two piles overlap", (rules) => {
  const long = Array(22).fill("5S").join(" ");
  const columns = rules.columns.map((_, index) =>
    rules.face_down && index % 2 ? `(2S) (2S) (2S) ${long}` : long,
  );
  const full = position(columns, {
    rules,
    waste: Array(rules.wastes).fill(long),
    stock: rules.wastes ? long : "",
    home: Array(8).fill(1),
    cells: Array(4).fill("5S"),
  });
  for (let width = 180; width < 2600; width *= 1.13) {
    for (let height = 130; height < 1500; height *= 1.13) {
      const layout = layoutFor(width, height, rules);
      const spots = pilesOf(full).flatMap((pile) =>
        [0, -1].map((index) => ({ pile, ...layout.spots(full, pile).at(index) })),
      );
      const outside = spots.filter(
        (s) => s.x < 0 || s.y < 0 || s.x + s.width > width || s.y + s.height > height,
      );
      const clashing = spots.filter((a) => spots.some((b) => a.pile !== b.pile && overlap(a, b)));
      expect([...outside, ...clashing], `${width} by ${height}`).toEqual([]);
    }
  }
});

describe("on a phone", () => {
  const layout = layoutFor(360, 520, GAMES.inquisitor);
  const scene = { layout, position: position(["9H 6S 5S", "2D", "7S", "AC"], { waste: ["2H 3H 4H"] }) };
  const pitch = layout.slot("t1").x - layout.slot("t0").x;
  const run = { pile: "t0", size: 2 };

  test("a touch takes the card whose strip it is on", () => {
    const { x, y } = layout.spots(scene.position, "t0")[1];
    expect(liftAt(scene, x + 5, y + 5)).toEqual(run);
    expect(liftAt(scene, x + 5, y + 200)).toEqual({ pile: "t0", size: 0 });
  });

  test("a drop that only overlaps a legal column lands there, at any height", () => {
    expect(dropTarget(scene, run, ["t2"], pitch, 150)).toBe("t2");
    expect(dropTarget(scene, run, ["t2"], pitch * 5, 0)).toBe("t5");
  });

  test("a card that is put back stays, even beside a legal column", () => {
    expect(dropTarget(scene, run, ["t1"], pitch * 0.3, 20)).toBe("t0");
  });

  test("a waste card that is pushed up onto the end of a column lands there", () => {
    const card = layout.spots(scene.position, "w0").at(-1);
    const above = liftAt(scene, card.x + card.width / 2, layout.slot("t0").y).pile;
    const drop = (legal, share) => dropTarget(scene, { pile: "w0", size: 1 }, legal, 0, -card.height * share);
    expect(drop([above], 0.42)).toBe(above);
    expect(drop([above], 0.15)).toBe("w0");
    expect(drop([], 0.42)).toBe("w0");
  });

  test("any foundation takes a card that can go home", () => {
    const [from, to] = [layout.slot("t3"), layout.slot("f7")];
    expect(dropTarget(scene, { pile: "t3", size: 1 }, ["f0"], to.x - from.x, to.y - from.y)).toBe("f7");
  });
});
