import "./room.css";
import { useEffect, useRef } from "preact/hooks";
import { stillRacing } from "../../game/status";
import type { Route } from "../../links";
import { visit as currentVisit, go, resume } from "../../navigation";
import type { Ending, Visit } from "../../net/visit";
import { standUp } from "../../store/seats";
import { Button, LinkButton } from "../../ui/controls";
import { useLasting } from "../../ui/hooks";
import { Daily } from "../daily/onDemand";
import { Door } from "../join/Door";
import { screenOnDemand } from "../onDemand";
import { Message, Page, Waiting } from "../Page";
import { Practice } from "../practice/onDemand";
import { RaceReport } from "../results/onDemand";
import { HelpDialog } from "../rules/onDemand";
import { Table } from "../table/Table";
import type { InRoom } from "./inRoom";
import { Lobby } from "./Lobby";
import { useRaceEvents } from "./useRaceEvents";
import { useRoomEvents } from "./useRoomEvents";

const Watching = screenOnDemand(async () => (await import("../watch/Watching")).Watching);
const Results = screenOnDemand(async () => (await import("../results/Results")).Results);

/** How long the table stays up after the racer's game ends, for the last cards to land. */
const LINGER_MS = 2400;

export function RoomScreen({ id }: Route) {
  const visit = currentVisit.value;
  const admitted = visit && (visit.room.value || visit.entrance.type !== "join");
  return admitted ? <Visiting visit={visit} /> : <Door room={id} />;
}

function Visiting({ visit }: { visit: Visit }) {
  // Fetched ahead, so that a race ends well even if the link drops or the server is upgraded meanwhile.
  useEffect(() => {
    for (const part of [Results, Watching, RaceReport, HelpDialog]) part.preload();
  }, []);
  const ending = visit.ending.value;
  const room = visit.room.value;
  if (room?.kind === "practice" && (!ending || (visit.closed && room.standings)))
    return <Practice visit={visit} room={room} />;
  if (visit.closed && room?.standings) {
    if (room.phase === "finished" && !visit.me) return <Inside visit={visit} room={room} />;
    return (
      <Page title="The room has closed" kind="narrow">
        <h1>The room has closed</h1>
        <RaceReport visit={visit} room={room} />
        <LinkButton href="#/">Home</LinkButton>
      </Page>
    );
  }
  if (ending) return <Ended visit={visit} ending={ending} />;
  return room ? <Inside visit={visit} room={room} /> : <Waiting>Finding the room…</Waiting>;
}

function Inside({ visit, room }: InRoom) {
  const race = visit.racing.race.value;
  const own = visit.racing.own.value;
  const status = visit.racing.status.value;
  const playing =
    !!own && (room.phase === "countdown" || room.phase === "racing") && stillRacing(status ?? "racing");
  const played = useRef<number | undefined>(undefined);
  if (playing && status) played.current = room.starts_at;
  const lingered = useLasting(!playing, LINGER_MS);
  const lingering = played.current === room.starts_at && !lingered && status !== "resigned";
  useRoomEvents({ visit, room });

  if (room.kind !== "friends" && !race) return <Waiting>Dealing…</Waiting>;
  if (room.phase === "lobby" || !race) return <Lobby visit={visit} room={room} />;
  return (
    <>
      {own && (playing || lingering) ? (
        <Table key={room.starts_at} visit={visit} room={room} race={race} own={own} over={!playing} />
      ) : room.kind === "daily" ? (
        room.phase === "finished" ? (
          <Daily id={room.settings.game} detail={room.date} />
        ) : (
          <Waiting>Saving your result…</Waiting>
        )
      ) : room.phase === "finished" ? (
        <Results visit={visit} room={room} />
      ) : (
        <Watching visit={visit} room={room} race={race} />
      )}
      <RaceEvents key={`events ${room.starts_at}`} visit={visit} room={room} />
    </>
  );
}

function RaceEvents(props: InRoom) {
  useRaceEvents(props);
  return null;
}

function whyUnseated({ room }: Visit, { reason }: Ending): string {
  if (reason !== "removed") return "You left it, or the host removed you.";
  return room.value?.kept ? "The host removed you, or the night is over." : "The host removed you.";
}

function Ended({ visit, ending }: { visit: Visit; ending: Ending }) {
  const seat = visit.seat.value;
  const room = "room" in visit.entrance ? visit.entrance.room : "";
  const watch = (
    <LinkButton href={`#/watch/${room}`} icon="eye">
      Watch
    </LinkButton>
  );
  if (ending.reason === "replaced" && seat) {
    const open = visit.room.value?.kind === "friends";
    const joinAfresh = () => {
      standUp(seat.token);
      go(`join/${visit.code.value}`);
    };
    const actions = (
      <>
        <Button kind="primary" onClick={() => resume(seat)}>
          Continue here
        </Button>
        {open && <Button onClick={joinAfresh}>Join as someone else</Button>}
        {open && watch}
      </>
    );
    return (
      <Message title="Your seat is open in another tab" actions={actions}>
        Only one tab plays from a seat at a time.
      </Message>
    );
  }
  if (ending.seat?.kind === "daily") {
    const today = (
      <LinkButton href={`#/daily/${ending.seat.game}`} kind="primary">
        The daily deal
      </LinkButton>
    );
    return (
      <Message title="This try is not open here" actions={today}>
        It is over, or it went on in another tab or on another device.
      </Message>
    );
  }
  switch (ending.reason) {
    case "removed":
    case "bad_token":
      return (
        <Message title="You have no seat in this room" actions={watch}>
          {whyUnseated(visit, ending)}
        </Message>
      );
    case "left":
      return <Message title="You have left the room">Thanks for racing.</Message>;
    case "closed":
    case "no_such_room":
      return (
        <Message title="This room is gone">
          It has closed, or the link is wrong. You can create a new one at home.
        </Message>
      );
    default:
      return <Message title="You can’t get in just now">{ending.message}</Message>;
  }
}
