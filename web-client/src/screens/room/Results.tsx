import { useState } from "preact/hooks";
import { linkTo, recordPath } from "../../net/server";
import { Button, Dialog, LinkButton } from "../../ui/controls";
import { duration, ordinal } from "../../ui/format";
import { useLoaded } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { LocalOnlyHint, ShareLink } from "../../ui/share";
import { Page } from "../Page";
import { fetchReplay } from "../replay/ReplayScreen";
import { Chart } from "../watch/Chart";
import { Chat } from "./Chat";
import { LeaveButton } from "./LeaveButton";
import type { InRoom } from "./RoomScreen";
import { Seats } from "./Seats";
import { Standings } from "./Standings";

export function Results({ visit, room }: InRoom) {
  const { standings = [], racers = [], replay = "", challenge = "", race, rules, settings } = room;
  const loaded = useLoaded(replay, () => fetchReplay(replay));
  const mine = standings.find(({ player }) => player === visit.me);
  const [best, second] = standings;
  const won = best && (best.status === "finished" || (second && best.home > 0)) && second?.place !== 1;
  const winner = racers.find(({ id }) => won && id === best.player);
  const headline = !winner
    ? second && best?.home
      ? "A dead heat"
      : "The race is over"
    : winner.id === visit.me
      ? "You win!"
      : undefined;
  const rematch = (same_deal: boolean) => visit.send({ type: "rematch", race, same_deal });

  return (
    <Page title="Results" kind="results" bar={visit.me && <LeaveButton visit={visit} />}>
      <div class="heading">
        <h1>
          {winner && <Icon name="crown" />}
          <span>
            {headline ?? (
              <>
                <bdi>{winner?.name}</bdi> wins
              </>
            )}
          </span>
        </h1>
        <p class="quiet">
          {rules.title}
          {best?.status === "finished" && ` in ${duration(best.time_ms, true)}`}
          {mine && mine.place > 1 && ` · You came ${ordinal(mine.place)}`}
        </p>
      </div>
      <div class="start-bar">
        {visit.hosting && (
          <Button kind="large" onClick={() => rematch(true)}>
            Same deal again
          </Button>
        )}
        {visit.me ? (
          <Button kind="primary large" icon="restart" onClick={() => rematch(false)}>
            Rematch
          </Button>
        ) : (
          <p>Stay here to watch the rematch.</p>
        )}
      </div>
      <div class="stack">
        <section class="panel stack">
          <h2>Standings</h2>
          <Standings standings={standings} racers={racers} me={visit.me} />
          <div class="row even wrap">
            <LinkButton href={`#/replay/${replay}`} icon="play">
              Replay
            </LinkButton>
            {mine && mine.status !== "finished" && (
              <LinkButton href={`#/replay/${replay}/${mine.player}`} icon="help">
                Could I have won?
              </LinkButton>
            )}
            <ShareRace replay={replay} challenge={challenge} />
          </div>
          <small>
            Deal <span class="deal">{room.deal}</span>, the same as in PySolFC.{" "}
            <a href={recordPath(replay)} download={`solrace-${replay.slice(0, 8)}.json`}>
              Download the record
            </a>
          </small>
        </section>
        <section class="well stack">
          <h2>Cards home over time</h2>
          <Chart
            points={loaded.value?.chart ?? {}}
            racers={racers}
            goal={settings.goal}
            length={loaded.value?.record.length_ms ?? 0}
          />
          {loaded.fault && <Button onClick={loaded.retry}>Load the chart again</Button>}
        </section>
      </div>
      <div class="stack">
        <section class="panel stack">
          <h2>In this room</h2>
          <Seats visit={visit} room={room} />
        </section>
        {visit.me && (
          <section class="panel stack">
            <h2>Chat</h2>
            <Chat visit={visit} room={room} />
          </section>
        )}
      </div>
    </Page>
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
