import type { RoomMessage, Standing } from "../../net/messages";
import { bestFor, countsForBest } from "../../store/history";
import { duration, placeWords } from "../../ui/format";

function Figure({ label, value }: { label: string; value: string }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}

/** The racer's own line: this race beside their best time for the same game, difficulty and goal. */
export function YourResult({ room, mine }: { room: RoomMessage; mine: Standing }) {
  const { settings, standings = [], starts_at } = room;
  const finished = mine.status === "finished";
  const best = countsForBest(room) ? bestFor(settings) : undefined;
  const setNow = finished && best?.started_at === starts_at;
  const toBeat = setNow ? best?.beaten_ms : best?.time_ms;

  function remark(): string | undefined {
    if (!finished) return undefined;
    if (!countsForBest(room)) return "A known deal sets no best time.";
    if (toBeat === undefined) return "Your first finish. That’s the time to beat.";
    const gap = duration(Math.abs(mine.time_ms - toBeat), true);
    return setNow ? `A new best, by ${gap}!` : `${gap} off your best.`;
  }

  return (
    <div class={setNow ? "your-result best" : "your-result"}>
      <dl>
        {standings.length > 1 && <Figure label="You" value={placeWords(mine, standings.length)} />}
        {finished ? (
          <Figure label="Your time" value={duration(mine.time_ms, true)} />
        ) : (
          <Figure label="Cards home" value={`${mine.home} of ${settings.goal}`} />
        )}
        {toBeat !== undefined && (
          <Figure label={setNow ? "Old best" : "Your best"} value={duration(toBeat, true)} />
        )}
      </dl>
      {remark() && <p>{remark()}</p>}
    </div>
  );
}
