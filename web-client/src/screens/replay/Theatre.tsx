import { useState } from "preact/hooks";
import { visit } from "../../navigation";
import type { Replay, Run } from "../../records/replay";
import { LinkButton } from "../../ui/controls";
import { duration } from "../../ui/format";
import { Page } from "../Page";
import { DealLine, ShareRace } from "../room/RaceReport";
import { Standings } from "../room/Standings";
import { Lanes } from "../table/Lanes";
import { Chart } from "../watch/Chart";
import { focusOf, Gallery, type View, ViewButtons } from "../watch/Gallery";
import { Analysis } from "./Analysis";
import { Transport } from "./Transport";
import { usePlayhead } from "./usePlayhead";
import { type Line, WinningLine } from "./WinningLine";

interface Props {
  replay: Replay;
  /** A racer to look for the turning point of at once. */
  asking?: string;
  /** Whether it came from the server, which then still has its links. */
  linked?: boolean;
}

export function Theatre({ replay, asking, linked }: Props) {
  const { record, rules, runs, chart } = replay;
  const { racers, length_ms, settings } = record;
  const runOf = (id?: string) => runs.find(({ racer }) => racer.id === id);
  const head = usePlayhead(replay, !asking);
  const [view, onView] = useState<View>(asking && runOf(asking) ? { player: asking } : "all");
  const [line, setLine] = useState<Line>();
  const frames = Object.fromEntries(runs.map((run) => [run.racer.id, head.frameOf(run)]));
  const focus = runOf(focusOf(view, racers, frames)?.id);

  return (
    <Page title="Replay" kind="theatre replay" bar={<BackToRoom />}>
      <div class="theatre-head">
        <h1>{line ? "A winning line" : `${rules.title} replay`}</h1>
        {!line && <ViewButtons racers={racers} view={view} onView={onView} />}
      </div>
      {line ? (
        <WinningLine key={line} rules={rules} line={line} onClose={() => setLine(undefined)} />
      ) : (
        <>
          <div class="stage">
            <Gallery
              rules={rules}
              racers={racers}
              positionOf={(id) => frames[id]?.position}
              progress={frames}
              view={view}
              onView={onView}
            />
          </div>
          <div class="deck">
            <Chart points={chart} racers={racers} goal={settings.goal} length={length_ms} cursor={head.time}>
              <input
                type="range"
                aria-label="Time in the race"
                aria-valuetext={duration(head.time)}
                max={length_ms}
                value={head.time}
                onInput={(event) => head.seek(event.currentTarget.valueAsNumber)}
              />
            </Chart>
            <Transport
              playing={head.playing}
              speed={head.speed}
              onPlaying={head.setPlaying}
              onSpeed={head.setSpeed}
              onStep={(by) => head.step(by, focus)}
            >
              {duration(head.time)} / {duration(length_ms)}
              {focus && <small>move {head.frameOf(focus).seq}</small>}
            </Transport>
          </div>
        </>
      )}
      <div class="theatre-side">
        <Analysis
          replay={replay}
          subject={focus ?? runOf(asking) ?? (runs[0] as Run)}
          askAtOnce={!!runOf(asking)}
          watching={!!line}
          frameOf={head.frameOf}
          onFrame={(frame) => {
            setLine(undefined);
            onView({ player: frame.id });
            head.pin(frame);
          }}
          onLine={(chosen) => {
            head.setPlaying(false);
            setLine(chosen);
          }}
        />
        {!line && <Lanes racers={racers} progress={frames} goal={settings.goal} ranked />}
        <details>
          <summary>Final standings</summary>
          <Standings standings={record.standings} racers={racers} />
        </details>
        {linked && <ShareRace replay={record.id} challenge={record.challenge} />}
        <DealLine deal={record.deal} replay={linked ? record.id : undefined} />
      </div>
    </Page>
  );
}

function BackToRoom() {
  const current = visit.value;
  const room = current?.room.value?.room;
  if (!room || current.ending.value) return null;
  return (
    <LinkButton href={`#/${current.me ? "room" : "watch"}/${room}`} kind="bare" icon="back">
      Room
    </LinkButton>
  );
}
