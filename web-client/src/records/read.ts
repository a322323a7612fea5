// Reads a record from a file that anyone may have edited. The causes are those of `solrace verify`.
import { GAMES } from "../game/rules";
import type { Record as RaceRecord, RoomSettings } from "../net/messages";

export type FullRecord = Omit<RaceRecord, "settings"> & {
  settings: Omit<RoomSettings, "deal"> & { deal: string | null };
};

/** The message names the first fault. */
export class BadRecord extends Error {}

const FORMAT = 1;
const LARGEST_MIB = 16;
const MOST_MOVES = 5000;

export function checkSize(bytes: number): void {
  if (bytes > LARGEST_MIB * 2 ** 20) {
    throw new BadRecord(`The file is too large for a race record, which is at most ${LARGEST_MIB} MiB.`);
  }
}

export function altered(how: string): never {
  throw new BadRecord(`The record has been altered: ${how}`);
}

export function readRecord(bytes: Uint8Array): FullRecord {
  checkSize(bytes.length);
  const parsed = parse(decode(bytes));
  if (!Number.isInteger(parsed.format))
    throw new BadRecord("The file is not a race record: it has no format number.");
  if (parsed.format > FORMAT) {
    throw new BadRecord(
      `The record has a newer format (${parsed.format}) than this page reads. It needs a newer solrace.`,
    );
  }
  const record = isObject(parsed.settings)
    ? { ...parsed, settings: { ...DEFAULT_SETTINGS, ...parsed.settings } }
    : parsed;
  RECORD(record, "");
  for (const key of Object.keys(record.settings))
    if (!Object.hasOwn(DEFAULT_SETTINGS, key)) wrong(`.settings.${key}`);
  return record;
}

function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const encoding =
    first === 0xfe || first === 0
      ? "utf-16be"
      : (first === 0xff && second === 0xfe) || second === 0
        ? "utf-16le"
        : "utf-8";
  const decoder = new TextDecoder(encoding, { fatal: true });
  let fault = "The file is not UTF-8 or UTF-16 text. Save it again as UTF-8.";
  try {
    const text = decoder.decode(bytes, { stream: true });
    fault = "The file is truncated: it ends in the middle of a character.";
    return text + decoder.decode();
  } catch {
    throw new BadRecord(fault);
  }
}

function parse(text: string): FullRecord {
  if (!text.trim()) throw new BadRecord("The file is empty.");
  if (!text.trimStart().startsWith("{")) {
    throw new BadRecord("The file is not a race record: it does not hold a JSON object.");
  }
  try {
    return JSON.parse(text);
  } catch {
    throw new BadRecord(
      endsEarly(text)
        ? "The file is truncated: it ends before the record does."
        : "The file is not valid JSON.",
    );
  }
}

/** Whether a string or a bracket is still open at the end. Browsers word their JSON errors differently. */
function endsEarly(text: string): boolean {
  let depth = 0;
  let quoted = false;
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    if (character === '"') quoted = !quoted;
    else if (quoted) at += Number(character === "\\");
    else depth += Number("{[".includes(character)) - Number("}]".includes(character));
  }
  return quoted || depth > 0;
}

type Check = (value: unknown, where: string) => void;

const wrong = (where: string): never =>
  altered(`“${where.slice(1, 60)}” is missing, or is not what belongs there.`);
const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const that =
  (holds: (value: unknown) => boolean): Check =>
  (value, where) =>
    holds(value) || wrong(where);
const oneOf = (...allowed: unknown[]) => that((value) => allowed.includes(value));
const whole = (least = 0, most = Infinity) =>
  that((value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most);
const orNull =
  (check: Check): Check =>
  (value, where) =>
    value === null || check(value, where);
const listOf =
  (check: Check, most: number, least = 0): Check =>
  (value, where) => {
    if (!Array.isArray(value) || value.length > most || value.length < least) return wrong(where);
    for (const [index, item] of value.entries()) check(item, `${where}.${index}`);
  };
const fields =
  (checks: Record<string, Check>): Check =>
  (value, where) => {
    if (!isObject(value)) return wrong(where);
    for (const [name, check] of Object.entries(checks)) check(value[name], `${where}.${name}`);
  };

const text = that((value) => typeof value === "string");
const flag = oneOf(true, false);
const game = oneOf(...Object.keys(GAMES));
const dealNumber = that((value) => typeof value === "string" && /^(?!0+$)\d{1,20}$/.test(value));
const timedMove = that(
  (pair) =>
    Array.isArray(pair) &&
    pair.length === 2 &&
    Number.isInteger(pair[0]) &&
    pair[0] >= 0 &&
    typeof pair[1] === "string",
);

const DEFAULT_SETTINGS: FullRecord["settings"] = {
  game: "inquisitor",
  deal: null,
  difficulty: "easy",
  undo: "free",
  goal: 104,
  minutes: 15,
  seats: 8,
  supermove: true,
  listed: true,
};

const RECORD = fields({
  format: oneOf(FORMAT),
  id: text,
  challenge: text,
  game,
  deal: dealNumber,
  settings: fields({
    game,
    deal: orNull(dealNumber),
    difficulty: oneOf("easy", "medium", "hard", "any"),
    undo: oneOf("free", "strict"),
    goal: whole(13, 104),
    minutes: whole(1, 120),
    seats: whole(1, 16),
    supermove: flag,
    listed: flag,
  }),
  started_at: whole(),
  length_ms: whole(),
  standings: listOf(
    fields({
      player: text,
      place: whole(),
      home: whole(),
      status: text,
      time_ms: whole(),
      moves: whole(),
      undos: whole(),
    }),
    32,
  ),
  racers: listOf(
    fields({
      id: text,
      name: text,
      kind: oneOf("person", "bot", "ghost"),
      colour: whole(),
      strength: oneOf(null, "casual", "skilled", "expert"),
      moves: listOf(timedMove, MOST_MOVES),
      resigned_at: orNull(whole()),
    }),
    32,
    1,
  ),
  solution: orNull(listOf(text, MOST_MOVES)),
});
