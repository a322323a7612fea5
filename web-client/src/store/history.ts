import type { RoomMessage, RoomSettings, Standing } from "../net/messages";
import { browserShelf } from "./shelf";

export interface PastRace extends Pick<Standing, "player" | "place" | "home" | "status" | "time_ms"> {
  replay: string;
  game: RoomSettings["game"];
  racers: number;
  started_at: number;
}

export interface BestTime extends Pick<RoomSettings, "game" | "difficulty" | "goal"> {
  time_ms: number;
}

const RACES_KEPT = 20;

export const recentRaces = (): PastRace[] => browserShelf.read<PastRace[]>("races", []);
export const bestTimes = (): BestTime[] => browserShelf.read<BestTime[]>("bests", []);

export function noteResult(room: RoomMessage, player: string): void {
  const { replay, standings, settings, starts_at = 0 } = room;
  const mine = standings?.find((standing) => standing.player === player);
  const races = recentRaces();
  if (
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

/** A deal that could have been practised sets no best time. */
export function noteFinish({ settings, ghost_race }: RoomMessage, time_ms: number): void {
  if (settings.deal || ghost_race) return;
  const { game, difficulty, goal } = settings;
  const bests = bestTimes();
  const old = bests.find(
    (best) => best.game === game && best.difficulty === difficulty && best.goal === goal,
  );
  if (old && old.time_ms <= time_ms) return;
  browserShelf.write("bests", [...bests.filter((best) => best !== old), { game, difficulty, goal, time_ms }]);
}
