import type { HistoryRace, RoomMessage, RoomSettings, Standing } from "../net/messages";
import { browserShelf } from "./shelf";

export interface PastRace
  extends Pick<Standing, "player" | "place" | "home" | "status" | "time_ms">,
    Partial<Pick<HistoryRace, "kind" | "unranked" | "struck" | "rating_change" | "challenge" | "tried">> {
  replay: string;
  game: RoomSettings["game"];
  racers: number;
  started_at: number;
}

export interface BestTime extends Pick<RoomSettings, "game" | "difficulty" | "goal"> {
  time_ms: number;
  /** The start of the race that set it, and the best time before that. Older pages kept neither. */
  started_at?: number;
  beaten_ms?: number;
}

const RACES_KEPT = 20;

export const recentRaces = (): PastRace[] => browserShelf.read<PastRace[]>("races", []);
export const bestTimes = (): BestTime[] => browserShelf.read<BestTime[]>("bests", []);

export function noteResult(room: RoomMessage, player: string): void {
  const { replay, standings, settings, starts_at = 0 } = room;
  const mine = standings?.find((standing) => standing.player === player);
  const races = recentRaces();
  if (
    room.kind === "practice" ||
    !replay ||
    !standings ||
    !mine ||
    races.some((race) => race.replay === replay && race.player === player)
  )
    return;
  const { place, home, status, time_ms } = mine;
  const race = {
    replay,
    player,
    place,
    home,
    status,
    time_ms,
    game: settings.game,
    racers: standings.length,
  };
  browserShelf.write("races", [{ ...race, started_at: starts_at }, ...races].slice(0, RACES_KEPT));
  if (status === "finished") noteFinish(room, time_ms);
}

/** The profile's races, which include those that ended after this browser left, and other devices'. */
export function noteRaces(told: HistoryRace[]): void {
  const races = told.filter((race): race is HistoryRace & PastRace => !!race.replay);
  const others = recentRaces().filter(
    (own) => !races.some(({ replay, player }) => replay === own.replay && player === own.player),
  );
  const newestFirst = [...races, ...others].sort((a, b) => b.started_at - a.started_at);
  browserShelf.write("races", newestFirst.slice(0, RACES_KEPT));
}

export function forgetRaces(): void {
  for (const key of ["races", "bests"]) browserShelf.write(key, undefined);
}

/** A deal that could have been practised sets no best time. */
export const countsForBest = ({ settings, ghost_race, kind }: RoomMessage): boolean =>
  !settings.deal && !ghost_race && kind !== "practice";

type Category = Pick<BestTime, "game" | "difficulty" | "goal">;

const alike = (a: Category, b: Category): boolean =>
  a.game === b.game && a.difficulty === b.difficulty && a.goal === b.goal;

export const bestFor = (category: Category): BestTime | undefined =>
  bestTimes().find((best) => alike(best, category));

export function noteFinish(room: RoomMessage, time_ms: number): void {
  const { game, difficulty, goal } = room.settings;
  const old = bestFor(room.settings);
  if (!countsForBest(room) || (old && old.time_ms <= time_ms)) return;
  const best = { game, difficulty, goal, time_ms, started_at: room.starts_at, beaten_ms: old?.time_ms };
  browserShelf.write("bests", [...bestTimes().filter((other) => !alike(other, best)), best]);
}
