import { useEffect, useRef, useState } from "preact/hooks";
import { type Answer, ask } from "../../net/analysis";
import type { Analyse, TurningPointMessage } from "../../net/messages";
import type { Frame, Replay, Run } from "../../records/replay";
import { Button } from "../../ui/controls";
import type { Line } from "./WinningLine";

interface Props {
  replay: Replay;
  subject: Run;
  askAtOnce: boolean;
  /** A winning line is on the board. */
  watching: boolean;
  frameOf(run: Run): Frame;
  onFrame(frame: Frame): void;
  onLine(line: Line): void;
}

interface Finding {
  words: string;
  line?: Line;
}

function turningPointInWords(
  { last_winnable, first_lost, exact }: TurningPointMessage,
  { frames }: Run,
): string {
  if (first_lost === 0) return "No. This deal could not be won by anyone.";
  if (last_winnable === null) {
    return first_lost === null
      ? "Couldn’t tell: the search ran out of time."
      : `The game was lost by move ${first_lost}. Couldn’t tell before that.`;
  }
  const when = last_winnable ? `after move ${last_winnable}` : "at the start";
  if (first_lost !== null) {
    return exact
      ? `Yes. It could still be won ${when}, and move ${first_lost} lost it.`
      : `Yes. It could still be won ${when}, and was lost by move ${first_lost}. The turning point lies between them.`;
  }
  return frames[last_winnable]?.position === frames.at(-1)?.position
    ? "Yes. It could still be won from where it stopped."
    : `Yes. It could still be won ${when}. Couldn’t tell after that.`;
}

/** "Could I have won?" */
export function Analysis({
  replay: { record, runs, opening },
  subject,
  askAtOnce,
  watching,
  frameOf,
  onFrame,
  onLine,
}: Props) {
  const [progress, setProgress] = useState<number>();
  const [finding, setFinding] = useState<Finding>();
  const cancel = useRef<(() => void) | undefined>(undefined);
  const busy = progress !== undefined;

  function interpret(answer: Answer, asked: Frame): Finding {
    if (answer.type === "error") return { words: answer.message };
    if (answer.type === "turning_point") {
      const frame = subject.frames[answer.last_winnable ?? answer.first_lost ?? -1];
      if (frame) onFrame(frame);
      const line = frame && answer.moves.length ? { start: frame.position, moves: answer.moves } : undefined;
      return { words: turningPointInWords(answer, subject), line };
    }
    const when = asked.seq ? `after move ${asked.seq}` : "from the start";
    if (answer.result === "unwinnable") return { words: `No. There was no way to win ${when}.` };
    if (answer.result === "unknown")
      return { words: `Couldn’t tell: the search found no win ${when}, but did not rule one out.` };
    return {
      words: `Yes, it could be won ${when}.`,
      line: answer.moves.length ? { start: asked.position, moves: answer.moves } : undefined,
    };
  }

  function put(question: Analyse["question"], frame: Frame, then?: (finding: Finding) => void): void {
    setFinding(undefined);
    setProgress(0);
    cancel.current = ask(
      { replay: record.id, player: frame.id, question, seq: frame.seq },
      setProgress,
      (answer) => {
        const found = interpret(answer, frame);
        setProgress(undefined);
        setFinding(found);
        then?.(found);
      },
    );
  }

  const findTurningPoint = () => put("turning_point", subject.frames[0]);

  function askHere(): void {
    const frame = frameOf(subject);
    onFrame(frame);
    put("winnable", frame);
  }

  function showWinningLine(): void {
    if (record.solution) onLine({ start: opening, moves: record.solution });
    else put("winnable", subject.frames[0], ({ line }) => line && onLine(line));
  }

  useEffect(() => {
    if (askAtOnce) findTurningPoint();
    return () => cancel.current?.();
  }, []);

  // On an upright phone this panel lies below the board.
  const status = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (busy || (finding && !watching)) status.current?.scrollIntoView({ block: "nearest" });
  }, [busy, finding]);

  function choose(id: string): void {
    const run = runs.find(({ racer }) => racer.id === id);
    setFinding(undefined);
    if (run) onFrame(frameOf(run));
  }

  const line = finding?.line;
  return (
    <section class="panel stack analysis">
      <h2>Could I have won?</h2>
      {runs.length > 1 && (
        <select
          aria-label="Whose board"
          value={subject.racer.id}
          disabled={busy}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          {runs.map(({ racer }) => (
            <option key={racer.id} value={racer.id}>
              {racer.name}
            </option>
          ))}
        </select>
      )}
      <div role="status" class="finding" ref={status}>
        {busy ? "Searching…" : finding?.words}
      </div>
      {busy && <progress aria-label="The search" value={progress} />}
      {line && (
        <Button kind="primary small" icon="play" onClick={() => onLine({ ...line, playAtOnce: true })}>
          Watch the win from there
        </Button>
      )}
      <Button kind="small" disabled={busy} onClick={askHere}>
        Was it still winnable here?
      </Button>
      {subject.frames.at(-1)?.status !== "finished" && (
        <Button kind="small" disabled={busy} onClick={findTurningPoint}>
          Find the turning point
        </Button>
      )}
      <Button kind="small" disabled={busy} onClick={showWinningLine}>
        Show a winning line for the deal
      </Button>
    </section>
  );
}
