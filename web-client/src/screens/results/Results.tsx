import "./results.css";
import { hasPlace } from "../../game/status";
import { Button, LinkButton, Panel } from "../../ui/controls";
import { duration, ordinal } from "../../ui/format";
import { useLoaded } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";

import { Page } from "../Page";
import { fetchReplay } from "../replay/open";
import { Chat } from "../room/Chat";
import type { InRoom } from "../room/inRoom";
import { LeaveButton } from "../room/LeaveButton";
import { Seats } from "../room/Seats";
import { Chart } from "../watch/Chart";
import { RaceReport } from "./RaceReport";

export function Results({ visit, room }: InRoom) {
  const { standings = [], racers = [], replay = "", race, rules, settings } = room;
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
  const closed = !!visit.ending.value;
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
          {best && !hasPlace(best) && " · Nobody brought a card home"}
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
        ) : closed ? (
          <>
            <p>The room has closed.</p>
            <LinkButton href="#/">Home</LinkButton>
          </>
        ) : (
          <p>Stay here to watch the rematch.</p>
        )}
      </div>
      <div class="stack">
        <RaceReport visit={visit} room={room} title="Standings" />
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
        {!closed && (
          <Panel title="In this room">
            <Seats visit={visit} room={room} />
          </Panel>
        )}
        {visit.me && (
          <Panel title="Chat">
            <Chat visit={visit} room={room} />
          </Panel>
        )}
      </div>
    </Page>
  );
}
