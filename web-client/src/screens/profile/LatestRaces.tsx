import { useEffect } from "preact/hooks";
import { bestTimes, recentRaces } from "../../store/history";
import { isKnownGame } from "../rules/gameWords";
import { BestTimes } from "./BestTimes";
import { RaceList } from "./RaceList";
import { useHistory } from "./useHistory";

const RACES_SHOWN = 5;
/** They add up to a little more than the longest usual race. */
const PAUSES_MS = Array.from({ length: 24 }, (_, check) => 2000 * 1.25 ** check);

/** For the home page. It shows what this browser keeps at once, and adds what the profile knows. */
export function LatestRaces() {
  const { history, reload } = useHistory(RACES_SHOWN);
  // Whoever has left a race early gets its result when the others finish.
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    function wait([pause, ...later]: number[]): void {
      if (!pause) return;
      timer = setTimeout(() => {
        reload();
        wait(later);
      }, pause);
    }
    wait(PAUSES_MS);
    return () => clearTimeout(timer);
  }, []);
  const stillSecret = history?.races.filter(({ replay }) => !replay) ?? [];
  const races = [...stillSecret, ...recentRaces()]
    .filter(({ game }) => isKnownGame(game))
    .sort((a, b) => b.started_at - a.started_at);
  return (
    <>
      {races.length ? <RaceList races={races.slice(0, RACES_SHOWN)} /> : <p class="quiet">No results yet.</p>}
      <BestTimes title="Best times" bests={bestTimes()} />
    </>
  );
}
