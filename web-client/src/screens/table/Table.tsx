import { batch } from "@preact/signals";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { finishingMoves } from "../../game/assist";
import { isStuck } from "../../game/legal";
import { homeCount } from "../../game/position";
import type { OwnBoard } from "../../net/ownBoard";
import type { RaceFeed } from "../../net/raceFeed";
import { connection } from "../../net/server";
import { choose, options } from "../../store/options";
import { Button } from "../../ui/controls";
import { duration, STATUS_WORDS } from "../../ui/format";
import { useChange, useTitle } from "../../ui/hooks";
import { announce, hush, say, toast } from "../../ui/notices";
import { onShortcut } from "../../ui/shortcuts";
import { Chat } from "../room/Chat";
import type { InRoom } from "../room/RoomScreen";
import { Countdown } from "./Countdown";
import { Outcome } from "./Outcome";
import { RaceClock } from "./RaceClock";
import { RoomLanes } from "./RoomLanes";
import { type Sheet, Sheets } from "./Sheets";
import { usePlay } from "./usePlay";

interface Props extends InRoom {
  race: RaceFeed;
  own: OwnBoard;
  /** The racer's game has just ended. */
  over: boolean;
}

export function Table({ visit, room, race, own, over }: Props) {
  const { rules, settings } = room;
  const counting = room.phase === "countdown";
  const [sheet, setSheet] = useState<Sheet>();
  const { hand, play, position, shown } = usePlay(own, rules, settings.goal, !over);
  const live = !!shown && !over && !counting;

  const free = settings.undo === "free";
  const finish = useMemo(
    () => (live && !shown.blind ? finishingMoves(rules, position, settings.goal) : undefined),
    [shown, live],
  );
  // The server's word comes a moment after an undo, so the board has the last say.
  const toldStuck = live && visit.racing.status.value === "stuck";
  const stuck = useMemo(() => toldStuck && isStuck(rules, position), [toldStuck, position]);

  function finishNow(): void {
    const moves = finishingMoves(rules, hand.position(), settings.goal) ?? [];
    batch(() => moves.every((move) => play(move, { quietly: true })));
  }

  useShortcuts(live, {
    z: () => play("undo"),
    u: () => play("undo"),
    f: finishNow,
    s: () => setSheet("waste"),
    "?": () => setSheet("help"),
    r: () => say(raceInWords({ visit, room }, race)),
  });
  useChange(!!finish, (can) => can && say("The board is won. Press F to finish."));
  useChange(stuck, (is) => is && say("You are stuck. Undo, restart or give up."));
  useEffect(() => {
    if (!live || options.peek().tipped) return;
    choose({ tipped: true });
    toast("Tap a card to play it, or drag it. Build down in suit.");
    return hush;
  }, [live]);

  const chat = useRef<HTMLDivElement>(null);
  const [unread, setUnread] = useState(false);
  useChange(visit.news.value, (news) => {
    const inView = sheet === "chat" || chat.current?.offsetParent;
    if (!news || news.reaction || inView || !options.peek().chat) return;
    announce(`${news.name}: ${news.text.replace(/^(.{60}).+/u, "$1…")}`);
    setUnread(true);
  });

  const openChat = () => {
    setUnread(false);
    setSheet("chat");
  };
  return (
    <main class="table">
      <h1 class="spoken">{rules.title}</h1>
      {!counting && <RacingTitle />}
      <div class="felt">
        <Board
          rules={rules}
          position={position}
          label="Your board. Press question mark for the keys."
          hand={live ? hand : undefined}
        />
        {counting && <Countdown room={room} />}
        {over && <Outcome visit={visit} room={room} race={race} />}
        {finish && (
          <Button kind="primary large offer" icon="check" onClick={finishNow}>
            Finish
          </Button>
        )}
        {stuck && (
          <div class="panel offer row">
            <b>You’re stuck</b>
            <Button kind="primary small" onClick={() => play("undo")}>
              Undo
            </Button>
            <Button kind="small" onClick={() => setSheet("restart")}>
              Restart
            </Button>
            <Button kind="small" onClick={() => setSheet("give up")}>
              Give up
            </Button>
          </div>
        )}
      </div>
      <div class="track">
        <div class="race-head">
          <RaceClock startsAt={room.starts_at} endsAt={room.ends_at} />
          <small>
            {rules.title} · first to {settings.goal}
            {visit.audience.value > 0 && ` · ${visit.audience.value} watching`}
          </small>
        </div>
        <RoomLanes visit={visit} room={room} race={race} ownHome={homeCount(position)} />
      </div>
      <div class="tools">
        <Button kind="tool" icon="undo" disabled={!live || !shown.undoable} onClick={() => play("undo")}>
          Undo
        </Button>
        <Button kind="tool" icon="spread" disabled={!live} onClick={() => setSheet("waste")}>
          Waste
        </Button>
        {free && (
          <Button
            kind="tool"
            icon="restart"
            disabled={!live || !shown.undoable}
            onClick={() => setSheet("restart")}
          >
            Restart
          </Button>
        )}
        <Button kind="tool" icon="flag" disabled={!live} onClick={() => setSheet("give up")}>
          Give up
        </Button>
        <Button kind="tool" icon="help" onClick={() => setSheet("help")}>
          Rules
        </Button>
        <Button kind={unread ? "tool for-chat unread" : "tool for-chat"} icon="chat" onClick={openChat}>
          Chat
        </Button>
        <Button kind="tool" icon="menu" onClick={() => setSheet("menu")}>
          More
        </Button>
      </div>
      <div class="table-chat" ref={chat}>
        <Chat visit={visit} room={room} />
      </div>
      {sheet && !over && (
        <Sheets
          visit={visit}
          room={room}
          sheet={sheet}
          show={setSheet}
          position={position}
          restart={() => play("restart")}
        />
      )}
    </main>
  );
}

function RacingTitle() {
  useTitle("The race is on!");
  return null;
}

function useShortcuts(active: boolean, actions: Record<string, () => void>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useEffect(() => {
    if (!active) return;
    return onShortcut((key) => {
      latest.current[key]?.();
      return key in latest.current;
    });
  }, [active]);
}

function raceInWords({ visit, room }: InRoom, race: RaceFeed): string {
  const scores = Object.values(race.progress.peek())
    .sort((a, b) => b.home - a.home)
    .map(({ id, home, status }) => {
      const name = id === visit.me ? "You" : room.racers?.find((racer) => racer.id === id)?.name;
      return `${name} ${home} ${STATUS_WORDS[status]}`.trim();
    });
  return `${scores.join(", ")}. ${duration((room.ends_at ?? 0) - (connection.clock.now() ?? 0))} left.`;
}
