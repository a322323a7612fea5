// Puts a record's moves through the rules, which both checks it and gives every position to show.
import { CARD_COUNT } from "../game/cards";
import { deal } from "../game/deal";
import { isStuck } from "../game/legal";
import { advance, type Line } from "../game/line";
import { IllegalMove, isRewind } from "../game/notation";
import { play } from "../game/play";
import { homeCount, type Position } from "../game/position";
import { rulesFor } from "../game/rules";
import { type Status, stillRacing } from "../game/status";
import type { Progress, RecordedRacer, Rules, Standing } from "../net/messages";
import type { ChartPoints } from "../net/raceFeed";
import { altered, type FullRecord } from "./read";

/** A racer's board after `seq` moves. */
export interface Frame extends Progress {
  seq: number;
  /** When the move was made. `at` is when the progress last changed. */
  time: number;
  position: Position;
}

export interface Run {
  racer: RecordedRacer;
  /** One for the opening and one for each move, then one for giving up. */
  frames: [Frame, ...Frame[]];
}

export interface Replay {
  record: FullRecord;
  rules: Rules;
  opening: Position;
  runs: Run[];
  chart: ChartPoints;
}

export function replayOf(record: FullRecord): Replay {
  const { settings, racers } = record;
  if (settings.game !== record.game || (settings.deal ?? record.deal) !== record.deal) {
    altered("its settings name another game or deal.");
  }
  if (record.length_ms > settings.minutes * 60_000) altered("it is longer than its time limit.");
  if (new Set(racers.map(({ id }) => id)).size < racers.length) altered("two racers have one id.");
  const rules = rulesFor(record.game, settings.supermove);
  const opening = deal(rules, record.deal);
  const runs = racers.map((racer) => runOf(record, rules, opening, racer));
  checkStandings(record, runs);
  if (record.solution && !wins(rules, opening, record.solution))
    altered("its solution does not win the deal.");
  return {
    record,
    rules,
    opening,
    runs,
    chart: Object.fromEntries(runs.map((run) => [run.racer.id, pointsOf(run)])),
  };
}

export const frameAt = ({ frames }: Run, time: number): Frame =>
  frames.findLast((frame) => frame.time <= time) ?? frames[0];

/** The position before each move of a line, and after the last. */
export function positionsAlong(rules: Rules, start: Position, moves: string[]): Position[] {
  let position = start;
  const positions = [start];
  for (const move of moves) {
    position = play(rules, position, move);
    positions.push(position);
  }
  return positions;
}

function runOf(record: FullRecord, rules: Rules, opening: Position, racer: RecordedRacer): Run {
  const { id, name, moves, resigned_at } = racer;
  const times = [...moves.map(([time]) => time), resigned_at ?? record.length_ms, record.length_ms];
  if (times.some((time, index) => time < (times[index - 1] ?? 0))) {
    altered(`the times of “${name}” run backwards, or past the end of the race.`);
  }
  const strict = record.settings.undo === "strict";
  let line: Line = { position: opening, undoable: 0 };
  let last: Frame = { id, seq: 0, time: 0, at: 0, home: 0, status: "racing", position: opening };
  const frames: Run["frames"] = [last];
  for (const [time, move] of moves) {
    try {
      if (!stillRacing(last.status)) throw new IllegalMove("The racer’s game was already over.");
      line = advance({ rules, strict, opening }, line, move) ?? line;
    } catch (why) {
      if (!(why instanceof IllegalMove)) throw why;
      altered(`move ${last.seq + 1} of “${name}”, “${move.slice(0, 20)}”, is illegal. ${why.message}`);
    }
    const { position } = line;
    const home = homeCount(position);
    const stuck: Status = strict ? "out" : "stuck";
    const status = home >= record.settings.goal ? "finished" : isStuck(rules, position) ? stuck : "racing";
    const at = home === last.home && status === last.status ? last.at : time;
    last = { id, seq: last.seq + 1, time, at, home, status, position };
    frames.push(last);
  }
  if (resigned_at !== null && stillRacing(last.status)) {
    frames.push({ ...last, time: resigned_at, at: resigned_at, status: "resigned" });
  }
  return { racer, frames };
}

function pointsOf({ frames }: Run): [number, number][] {
  return frames
    .filter(({ home }, index) => home !== (frames[index - 1]?.home ?? 0))
    .map(({ time, home }) => [time, home]);
}

function rank(runs: Run[]): Standing[] {
  const scores = runs.map(({ racer, frames }) => {
    const best = frames.reduce((most, frame) => (frame.home > most.home ? frame : most));
    return {
      player: racer.id,
      home: best.home,
      status: (frames.at(-1) ?? best).status,
      time_ms: best.time,
      moves: racer.moves.length,
      undos: racer.moves.filter(([, move]) => isRewind(move)).length,
    };
  });
  return scores.map((score) => ({
    ...score,
    place:
      1 + scores.filter((other) => (other.home - score.home || score.time_ms - other.time_ms) > 0).length,
  }));
}

function checkStandings({ standings, racers }: FullRecord, runs: Run[]): void {
  const stated = new Map(standings.map((standing) => [standing.player, standing]));
  if (standings.length !== racers.length || racers.some(({ id }) => !stated.has(id))) {
    altered("its standings do not list each racer once.");
  }
  for (const [index, earned] of rank(runs).entries()) {
    for (const field of ["place", "home", "status", "time_ms", "moves", "undos"] as const) {
      const claim = stated.get(earned.player)?.[field];
      if (claim !== earned[field]) {
        altered(
          `the standings give “${racers[index]?.name}” ${field} ${claim}, but the moves give ${earned[field]}.`,
        );
      }
    }
  }
  if (standings.some(({ place }, index) => place < (standings[index - 1]?.place ?? 0))) {
    altered("its standings are not in order of place.");
  }
}

function wins(rules: Rules, opening: Position, moves: string[]): boolean {
  try {
    return homeCount(positionsAlong(rules, opening, moves).at(-1) ?? opening) === CARD_COUNT;
  } catch (why) {
    if (why instanceof IllegalMove) return false;
    throw why;
  }
}
