import { linkTo } from "../../net/server";
import { Button, LinkButton } from "../../ui/controls";
import { useChange } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { say } from "../../ui/notices";
import { LocalOnlyHint, QrCode, ShareLink } from "../../ui/share";
import { HowToPlay } from "../HowToPlay";
import { Page } from "../Page";
import { Chat } from "./Chat";
import { LeaveButton } from "./LeaveButton";
import type { InRoom } from "./RoomScreen";
import { Seats } from "./Seats";
import { SettingsForm, termsInWords } from "./SettingsForm";
import { Standings } from "./Standings";

export function Lobby({ visit, room }: InRoom) {
  const { rules, settings, players, standings, racers } = room;
  const code = visit.seat.value?.code;
  useChange(players, (now, before) => {
    for (const { id, name } of now) if (!before.some((old) => old.id === id)) say(`${name} joined.`);
  });
  return (
    <Page title={`Lobby (${players.length})`} kind="lobby" bar={code && <LeaveButton visit={visit} />}>
      <div class="heading">
        <h1>{rules.title}</h1>
        <p class="quiet">
          {room.race > 1 && `Race ${room.race} · `}
          {termsInWords(settings)}
        </p>
        <DealNote room={room} />
      </div>
      <StartBar visit={visit} room={room} />
      <div class="stack">
        {code && (
          <section class="panel stack">
            <div class="invite">
              <div>
                <h2>Invite friends</h2>
                <small>Send the link, or let them scan this. The invite code is</small>
                <p class="code">{`${code.slice(0, 3)} ${code.slice(3)}`}</p>
              </div>
              <QrCode url={linkTo(`join/${code}`)} />
            </div>
            <ShareLink label="Invite link" url={linkTo(`join/${code}`)} text={`Race me at ${rules.title}!`} />
            <ShareLink
              label="Watch-only link"
              url={linkTo(`watch/${room.room}`)}
              text="Watch us race at solitaire."
            />
            <LocalOnlyHint />
          </section>
        )}
        {standings && racers && (
          <section class="panel stack">
            <h2>Last race</h2>
            <Standings standings={standings} racers={racers} me={visit.me} />
            <div class="row">
              <LinkButton href={`#/replay/${room.replay}`} icon="play">
                Replay
              </LinkButton>
            </div>
          </section>
        )}
        <section class="panel stack">
          <h2>Players</h2>
          <Seats visit={visit} room={room} />
        </section>
        {code && (
          <section class="panel stack">
            <h2>Chat</h2>
            <Chat visit={visit} room={room} />
          </section>
        )}
      </div>
      <div class="stack">
        {visit.hosting && (
          <section class="panel stack">
            <h2>Settings</h2>
            <SettingsForm visit={visit} room={room} />
          </section>
        )}
        <section class="panel stack">
          <h2>How to play</h2>
          <HowToPlay rules={rules} goal={settings.goal} />
        </section>
      </div>
    </Page>
  );
}

function DealNote({ room: { proven, settings, ghost_race } }: Pick<InRoom, "room">) {
  return (
    <p class="row">
      {proven && (
        <span class="chip">
          <Icon name="check" /> Proven winnable
        </span>
      )}
      {settings.deal && <span class="chip">A known deal: number {settings.deal}</span>}
      {ghost_race && <span class="chip">The deal that the ghosts played</span>}
      {!proven && !settings.deal && !ghost_race && (
        <span class="chip">A plain shuffle: there may be no way to win</span>
      )}
    </p>
  );
}

function StartBar({ visit, room }: InRoom) {
  const host = room.players.find(({ id }) => id === room.host);
  const me = room.players.find(({ id }) => id === visit.me);
  const others = room.players.filter(({ id, kind }) => id !== room.host && kind === "person");
  const readiness = `${others.filter(({ ready }) => ready).length} of ${others.length} ready`;
  return (
    <div class="start-bar">
      <p role="status">
        {room.finding ? (
          <>
            <span class="spinner" /> Finding a deal that can be won…
          </>
        ) : !visit.hosting ? (
          <span>
            Waiting for <bdi>{host?.name ?? "the host"}</bdi> to start
          </span>
        ) : others.length ? (
          readiness
        ) : room.players.length > 1 ? (
          "Ready when you are"
        ) : (
          "Invite a friend, or go alone"
        )}
      </p>
      {visit.hosting ? (
        <Button
          kind="primary large"
          icon="play"
          disabled={room.finding}
          onClick={() => visit.send({ type: "start" })}
        >
          Start the race
        </Button>
      ) : (
        me && (
          <Button
            kind={me.ready ? "large" : "primary large"}
            icon={me.ready ? "check" : undefined}
            aria-pressed={me.ready}
            onClick={() => visit.send({ type: "ready", ready: !me.ready })}
          >
            I’m ready
          </Button>
        )
      )}
    </div>
  );
}
