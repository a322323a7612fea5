import { GAMES, type Game } from "../../game/rules";
import type { BestTime } from "../../store/history";
import { DIFFICULTIES, duration } from "../../ui/format";
import { LENGTH_NAMES, lengthOf } from "../rules/choices";
import { GAME_ORDER } from "../rules/gameWords";

function lengthWords(game: Game, goal: number): string {
  const length = lengthOf({ game, goal });
  return length ? LENGTH_NAMES[length].toLowerCase() : `${goal} cards`;
}

/** Those that this browser keeps. */
export function BestTimes({ title, bests }: { title: string; bests: BestTime[] }) {
  const ordered = GAME_ORDER.flatMap((game) => bests.filter((best) => best.game === game));
  if (!ordered.length) return null;
  return (
    <>
      <h3>{title}</h3>
      <ul class="list" aria-label="Best times">
        {ordered.map(({ game, difficulty, goal, time_ms }) => (
          <li key={game + difficulty + goal}>
            <span>
              {GAMES[game].title}{" "}
              <span class="quiet">
                {DIFFICULTIES[difficulty]}, {lengthWords(game, goal)}
              </span>
            </span>
            <b>{duration(time_ms, true)}</b>
          </li>
        ))}
      </ul>
    </>
  );
}
