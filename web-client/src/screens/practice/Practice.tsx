import { batch } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { stillRacing } from "../../game/status";
import type { OwnBoard } from "../../net/ownBoard";
import { connection } from "../../net/server";
import { Button, LinkButton } from "../../ui/controls";
import { counted } from "../../ui/format";
import { useChange } from "../../ui/hooks";
import { hush } from "../../ui/notices";
import { onShortcut } from "../../ui/shortcuts";
import { Waiting } from "../Page";
import type { InRoom } from "../room/inRoom";
import { type Solo, Table } from "../table/Table";
import type { Play } from "../table/usePlay";
import { AdviceInWords } from "./AdviceInWords";
import { Adviser } from "./adviser";
import { Coach } from "./Coach";
import { Ending } from "./Ending";
import { anotherDeal, welcomeAt } from "./tables";

export function Practice({ visit, room }: InRoom) {
  const race = visit.racing.race.value;
  const own = visit.racing.own.value;
  if (!race || !own) return <Waiting>Dealing…</Waiting>;
  const over = room.phase === "finished" || !stillRacing(visit.racing.status.value ?? "racing");
  const useSolo = (game: Play) => useCoaching({ visit, room }, own, game);
  return <Table key={room.room} {...{ visit, room, race, own, over, useSolo }} />;
}

function useCoaching({ visit, room }: InRoom, own: OwnBoard, game: Play): Solo {
  const { live, position, shown } = game;
  const { goal } = room.settings;
  const status = visit.racing.status.value;
  const adviser = useMemo(() => new Adviser(connection, visit.inside, own), [own]);
  useLayoutEffect(() => adviser.close, [adviser]);
  const advice = adviser.advice.value;
  const move = typeof advice === "object" ? advice.move : undefined;

  function ask(): boolean {
    hush();
    game.hand.letGo();
    adviser.ask();
    return true;
  }
  useEffect(() => (live ? onShortcut((key) => key === "t" && ask()) : undefined), [live]);
  useLayoutEffect(() => game.point(move), [advice]);
  // A stuck player has nothing left to try, so they need not ask. After an undo they are finding their own way.
  useEffect(() => void (status === "stuck" && !shown?.redo && ask()), [status, !shown]);

  function goBack(undos: number): void {
    batch(() =>
      Array<string>(undos)
        .fill("undo")
        .every((undo) => game.play(undo)),
    );
    ask();
  }

  const [begun, setBegun] = useState(false);
  useChange(own.waiting.value, () => setBegun(true));
  const [title, words] = (!begun && welcomeAt(visit)) || [
    `Bring ${goal} cards home`,
    "There’s no clock. Ask for a hint any time.",
  ];
  const newDeal = () => anotherDeal(visit, room.settings);
  const won = (room.standings?.[0]?.status ?? status) === "finished";

  return {
    note: won ? (
      <Coach title={`All ${goal} are home`} />
    ) : advice ? (
      <AdviceInWords
        advice={advice}
        position={own.shown.peek()?.position ?? position}
        {...{ goBack, newDeal }}
      />
    ) : (
      <Coach title={title}>{words}</Coach>
    ),
    tools: (
      <Button kind="tool hint" icon="bulb" title="Hint (T)" disabled={!live} onClick={ask}>
        Hint
      </Button>
    ),
    menu: (
      <>
        <Button icon="spread" onClick={newDeal}>
          Another deal
        </Button>
        <LinkButton href="#/" icon="exit">
          Carry on later
        </LinkButton>
      </>
    ),
    ending: (
      <Ending
        won={won}
        title={won ? "You did it!" : "This game is over."}
        words={
          won ? `${goal} cards home, in ${counted(shown?.undoable ?? 0, "move")}.` : "It was left too long."
        }
      >
        <Button kind="primary" onClick={newDeal}>
          Another deal
        </Button>
        <LinkButton href="#/">Home</LinkButton>
      </Ending>
    ),
  };
}
