import { useState } from "preact/hooks";
import { linkTo, recordPath } from "../../net/server";
import { Button, Dialog, LinkButton, Panel } from "../../ui/controls";
import { LocalOnlyHint, ShareLink } from "../../ui/share";
import type { InRoom } from "../room/inRoom";
import { Standings } from "./Standings";

/** How the room's last race went, and the ways on from it. */
export function RaceReport({ visit, room, title }: InRoom & { title: string }) {
  const { standings, racers = [], replay = "", challenge = "", deal = "" } = room;
  if (!standings) return null;
  const mine = standings.find(({ player }) => player === visit.me);
  return (
    <Panel title={title}>
      <Standings standings={standings} racers={racers} me={visit.me} />
      {racers.some(({ kind }) => kind === "bot") && (
        <small>Once every person is done, bots play out the rest of their game at once.</small>
      )}
      <div class="row even wrap">
        <LinkButton
          href={mine ? `#/replay/${replay}/${mine.player}/board` : `#/replay/${replay}`}
          icon="play"
        >
          Replay
        </LinkButton>
        {mine && mine.status !== "finished" && (
          <LinkButton href={`#/replay/${replay}/${mine.player}`} icon="help">
            Could I have won?
          </LinkButton>
        )}
        <ShareRace replay={replay} challenge={challenge} />
      </div>
      <DealLine deal={deal} replay={replay} />
    </Panel>
  );
}

/** With `replay`, it also offers that race's record. */
export function DealLine({ deal, replay }: { deal: string; replay?: string }) {
  return (
    <small>
      Deal <span class="deal">{deal}</span>, the same as in PySolFC.{" "}
      {replay && (
        <a href={recordPath(replay)} download={`solrace-${replay.slice(0, 8)}.json`}>
          Download the record
        </a>
      )}
    </small>
  );
}

export function ShareRace({ replay, challenge }: { replay: string; challenge: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="share" onClick={() => setOpen(true)}>
        Challenge a friend
      </Button>
      {open && (
        <Dialog title="Challenge a friend" onClose={() => setOpen(false)}>
          <p>They get the same deal whenever they like, and race ghosts that repeat this race’s moves.</p>
          <ShareLink
            label="Challenge link"
            url={linkTo(`challenge/${challenge}`)}
            text="Can you beat us at this deal?"
          />
          <ShareLink label="Replay link" url={linkTo(`replay/${replay}`)} text="Watch our solitaire race." />
          <small>The replay shows every card, so send it afterwards.</small>
          <LocalOnlyHint />
        </Dialog>
      )}
    </>
  );
}
