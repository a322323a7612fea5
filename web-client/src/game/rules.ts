import type { RoomSettings, Rules } from "../net/messages";

export type Game = RoomSettings["game"];

/** A room sends its own rules. These serve records and the home page, which have no room. */
export const GAMES: Record<Game, Rules> = {
  inquisitor: {
    game: "inquisitor",
    title: "Inquisitor",
    columns: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
    wastes: 1,
    draw: 3,
    redeals: 2,
    runs: true,
    supermove: false,
    take_back: true,
  },
  "three-pirates": {
    game: "three-pirates",
    title: "Three Pirates",
    columns: [4, 4, 4, 4, 4, 4, 4, 4, 4, 4],
    wastes: 3,
    draw: 3,
    redeals: 0,
    runs: false,
    supermove: true,
    take_back: false,
  },
};

export const rulesFor = (game: Game, supermove: boolean): Rules => ({
  ...GAMES[game],
  supermove: GAMES[game].supermove && supermove,
});
