import { bestOf, leaderOf, ranked, type Score } from "../../game/status";
import type { Progress, Racer } from "../../net/messages";
import { Name } from "../../ui/controls";
import { bestWords, colourOf, duration, STATUS_WORDS } from "../../ui/format";
import { Icon } from "../../ui/Icon";

interface LaneProps {
  racer: Pick<Racer, "name" | "kind" | "colour">;
  progress?: Score & Pick<Progress, "status">;
  goal: number;
  you?: boolean;
  leading?: boolean;
  offline?: boolean;
  reaction?: { id: number; text: string };
}

export function Lane({ racer, progress, goal, you, leading, offline, reaction }: LaneProps) {
  const score = progress ?? { home: 0, status: "racing" };
  const { home, status, at } = score;
  const best = bestWords(score);
  const note =
    status === "finished" && at ? duration(at) : STATUS_WORDS[status] || (offline ? "offline" : "");
  return (
    <div
      class={`lane ${status}${you ? " you" : ""}${leading ? " leading" : ""}`}
      style={{ "--colour": colourOf(racer), "--share": home / goal, "--best": bestOf(score).best / goal }}
    >
      <Name racer={racer} you={you} />
      {reaction && (
        <span key={reaction.id} class="reaction" aria-hidden="true">
          {reaction.text}
        </span>
      )}
      {note && <small class="status">{note}</small>}
      {best && <small>({best})</small>}
      {leading && <Icon name="crown" />}
      <b>{home}</b>
      <span class="spoken">home{leading && ", leading"}.</span>
    </div>
  );
}

interface LanesProps {
  racers: Racer[];
  progress: Record<string, Progress>;
  goal: number;
  me?: string;
  /** Best first, and not in seat order, which keeps still under a racer's eye. */
  bestFirst?: boolean;
  offline?: string[];
  reactions?: Record<string, { id: number; text: string }>;
}

export function Lanes({ racers, progress, goal, me, bestFirst, offline, reactions }: LanesProps) {
  const leader = racers.length > 1 && leaderOf(Object.values(progress));
  const entries = racers.map((racer) => ({ home: 0, ...progress[racer.id], racer }));
  const crowd = racers.length > 8 ? "crowd" : racers.length > 4 ? "many" : "few";
  return (
    <section class={`lanes ${crowd}`} aria-label="The race">
      {(bestFirst ? ranked(entries) : entries).map(({ racer }) => (
        <Lane
          key={racer.id}
          racer={racer}
          progress={progress[racer.id]}
          goal={goal}
          you={racer.id === me}
          leading={racer.id === leader}
          offline={offline?.includes(racer.id)}
          reaction={reactions?.[racer.id]}
        />
      ))}
    </section>
  );
}
