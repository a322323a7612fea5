import { expect, test } from "vitest";
import { readSetting } from "../src/screens/room/typedSettings";

test.each(["1234", "#1234", "# 1 234", "1,234", "1.234", "1'234", "12-34", "１２３４", "1\u00a0234"])(
  "%s is deal 1234",
  (typed) => expect(readSetting("deal", typed)).toEqual({ deal: "1234" }),
);

test.each(["1.5", "-5", "12x", "1,23", "0", "#", "1e3", "1".repeat(21)])("%s is no deal number", (typed) =>
  expect(readSetting("deal", typed)).toMatch("whole number"),
);

test("the goal goes up to the game's count of cards", () => {
  expect(readSetting("goal", "52", 52)).toEqual({ goal: 52 });
  expect(readSetting("goal", "53", 52)).toMatch("13 to 52");
});

test("a number out of range is refused, not changed", () => {
  expect(readSetting("minutes", " 120 ")).toEqual({ minutes: 120 });
  for (const typed of ["121", "0", "1.5", "5 min"]) expect(readSetting("minutes", typed)).toMatch("1 to 120");
});
