import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { homeCount } from "../../game/position";
import type { OwnBoard } from "../../net/ownBoard";
import type { RaceFeed } from "../../net/raceFeed";
import { useTitle } from "../../ui/hooks";
import { wasTyping } from "../../ui/shortcuts";
import type { InRoom } from "../room/inRoom";
import { Countdown } from "./Countdown";
import { Offers } from "./Offers";
import { Outcome } from "./Outcome";
import { RaceClock } from "./RaceClock";
import { RoomLanes } from "./RoomLanes";
import { type Sheet, Sheets } from "./Sheets";
import { TableChat } from "./TableChat";
import { Tools } from "./Tools";
import { usePlay } from "./usePlay";
import { useTableKeys } from "./useTableKeys";

interface Props extends InRoom {
  race: RaceFeed;
  own: OwnBoard;
  /** The racer's game has just ended. */
  over: boolean;
}

export function Table({ visit, room, race, own, over }: Props) {
  const { rules, settings } = room;
  const counting = room.phase === "countdown";
  const givingUp = visit.racing.givingUp.value;
  const [sheet, show] = useState<Sheet>();
  const game = usePlay(own, room, !over && !counting && !givingUp);
  const { hand, play, position, live } = game;
  useTableKeys({ visit, room, race, game, show });

  // A control that disables or removes itself hands the focus back to the cards.
  const felt = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (live && document.activeElement?.matches("body, :disabled") && !wasTyping())
      felt.current?.querySelector<HTMLElement>(".board")?.focus();
  });

  const audience = visit.audience.value;
  const caption = `${rules.title} · first to ${settings.goal}${audience ? ` · ${audience} watching` : ""}`;
  return (
    <main class="table">
      <h1 class="caption">{caption}</h1>
      {!counting && <RacingTitle />}
      <div class="felt" ref={felt}>
        <Board
          rules={rules}
          position={position}
          label="Your board. Press question mark for the keys."
          hand={live ? hand : undefined}
        />
        {counting && <Countdown visit={visit} room={room} />}
        {over && <Outcome visit={visit} room={room} race={race} />}
        {givingUp && (
          <div class="curtain outcome">
            <b>Giving up…</b>
          </div>
        )}
        {live && <Offers visit={visit} room={room} game={game} show={show} />}
      </div>
      <div class="track">
        <RaceClock startsAt={room.starts_at} endsAt={room.ends_at} />
        <RoomLanes visit={visit} room={room} race={race} ownHome={homeCount(position)} />
      </div>
      <Tools visit={visit} room={room} game={game} show={show} />
      <TableChat visit={visit} room={room} sheet={sheet} show={show} />
      {sheet && !over && (
        <Sheets
          visit={visit}
          room={room}
          sheet={sheet}
          show={show}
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
