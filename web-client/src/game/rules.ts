import type { RoomSettings, Rules } from "../net/messages";
import { GAMES as generated } from "./games";

export type Game = RoomSettings["game"];

export const GAMES: Record<Game, Rules> = generated;

export const rulesFor = (game: Game, supermove: boolean): Rules => ({
  ...GAMES[game],
  supermove: GAMES[game].supermove && supermove,
});
