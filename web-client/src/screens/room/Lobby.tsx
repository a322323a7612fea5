import { linkTo } from "../../net/server";
import { Button, Panel } from "../../ui/controls";
import { useChange } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { say } from "../../ui/notices";
import { LocalOnlyHint, QrCode, ShareLink } from "../../ui/share";
import { HowToPlay } from "../HowToPlay";
import { Page } from "../Page";
import { Chat } from "./Chat";
import { LeaveButton } from "./LeaveButton";
import { RaceReport } from "./RaceReport";
import type { InRoom } from "./RoomScreen";
import { Seats } from "./Seats";
import { SettingsForm, termsInWords } from "./SettingsForm";

export function Lobby({ visit, room }: InRoom) {
  const { rules, settings, players } = room;
  const code = visit.seat.value?.code;
  const { hosting } = visit;
  useChange(players, (now, before) => {
    for (const { id, name } of now) if (!before.some((old) => old.id === id)) say(`${name} joined.`);
  });
  // A host's first job is to invite people. A guest's is to learn the game.
  const invite = code && <Invite room={room} code={code} />;
  return (
    <Page title={`Lobby (${players.length})`} kind="lobby" bar={code && <LeaveButton visit={visit} />}>
      <div class="heading">
        <h1>{rules.title}</h1>
        <p class="quiet">
          {room.race > 1 && `Race ${room.race} · `}
          {termsInWords(settings, room.ghost_race)}
        </p>
        <DealNote room={room} />
      </div>
      <StartBar visit={visit} room={room} />
      <div class="stack">
        <RaceReport visit={visit} room={room} title="Last race" />
        {hosting && invite}
        <Panel title="Players">
          <Seats visit={visit} room={room} />
        </Panel>
        {code && (
          <Panel title="Chat">
            <Chat visit={visit} room={room} />
          </Panel>
        )}
      </div>
      <div class="stack">
        {hosting && (
          <Panel title="Settings">
            <SettingsForm visit={visit} room={room} />
          </Panel>
        )}
        <Panel title="How to play">
          <HowToPlay rules={rules} goal={settings.goal} />
        </Panel>

        {!hosting && invite}
      </div>
    </Page>
  );
}

function Invite({ room, code }: Pick<InRoom, "room"> & { code: string }) {
  return (
    <section class="panel stack">
      <div class="invite">
        <div>
          <h2>Invite friends</h2>
          <small>Send the link, let them scan this, or tell them the code:</small>
          <p class="code">{`${code.slice(0, 3)} ${code.slice(3)}`}</p>
        </div>
        <QrCode url={linkTo(`join/${code}`)} />
      </div>
      <ShareLink label="Invite link" url={linkTo(`join/${code}`)} text={`Race me at ${room.rules.title}!`} />
      <ShareLink
        label="Watch-only link"
        url={linkTo(`watch/${room.room}`)}
        text="Watch us race at solitaire."
      />
      <LocalOnlyHint />
    </section>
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

  function start(): void {
    // On a phone a button takes no focus, so a setting that is still being typed would not be sent first.
    document.querySelector<HTMLElement>("input:focus")?.blur();
    visit.send({ type: "start" });
  }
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
        <Button key="start" kind="primary large" icon="play" disabled={room.finding} onClick={start}>
          Start the race
        </Button>
      ) : (
        me && (
          <Button
            key="ready"
            single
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
