import type { Racer, RoomSettings, Standing } from "../net/messages";

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

/** `4:07`, or with tenths `4:07.3`. */
export function duration(ms: number, tenths = false): string {
  const seconds = Math.floor(Math.max(0, ms) / 1000);
  const whole = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return tenths ? `${whole}.${Math.floor(ms / 100) % 10}` : whole;
}

export function ordinal(place: number): string {
  return place + ((Math.floor(place / 10) !== 1 && ["", "st", "nd", "rd"][place % 10]) || "th");
}

export const DIFFICULTIES: Record<RoomSettings["difficulty"], string> = {
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  any: "Any",
};

export const STATUS_WORDS: Record<Standing["status"], string> = {
  racing: "",
  stuck: "stuck",
  finished: "finished",
  resigned: "gave up",
  out: "out",
};

export const goalWords = (goal: number): string =>
  goal === 104 ? "all 104 cards home" : `${goal} cards home`;

// Neighbours differ in hue, and each shows on the table and on a panel alike.
const HUES = [44, 199, 343, 105, 268, 20, 172, 310];

export function colourOf({ colour }: Pick<Racer, "colour">): string {
  const round = Math.floor(colour / HUES.length) % 2;
  return `hsl(${(HUES[colour % HUES.length] ?? 0) + round * 14} ${round ? "60% 80%" : "85% 65%"})`;
}
