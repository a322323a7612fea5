import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { route, visit } from "../navigation";
import { Button } from "../ui/controls";
import { keepFocusIn } from "../ui/focus";
import { Notices } from "../ui/notices";
import { settleControlsIn } from "../ui/settling";
import { Challenge } from "./Challenge";
import { Door } from "./Door";
import { Home } from "./home/Home";
import { Message } from "./Page";
import { FileReplay, LinkedReplay } from "./replay/ReplayScreen";
import { RoomScreen } from "./room/RoomScreen";

function Screen() {
  const { screen, id, detail, view } = route.value;
  const current = visit.value;
  switch (screen) {
    case "":
      return <Home />;
    case "join":
      return <Door key={id} code={id} />;
    case "room":
    case "watch":
      return current && (current.room.value || current.entrance.type !== "join") ? (
        <RoomScreen key={id} visit={current} />
      ) : (
        <Door key={id} room={id} />
      );
    case "replay":
      return (
        <LinkedReplay key={`${id}/${detail}/${view}`} id={id} player={detail} askAtOnce={view !== "board"} />
      );
    case "record":
      return <FileReplay />;
    case "challenge":
      return <Challenge key={id} id={id} />;
    default:
      return (
        <Message title="Nothing here">This link leads nowhere. Part of it may have been cut off.</Message>
      );
  }
}

export function App() {
  const [fault] = useErrorBoundary((error) => console.error(error));
  const { screen, id } = route.value;
  useLayoutEffect(() => scrollTo(0, 0), [screen, id]);
  useLayoutEffect(() => {
    settleControlsIn(document.body);
    keepFocusIn(document.body);
  }, []);
  const reload = (
    <Button kind="primary" onClick={() => location.reload()}>
      Reload
    </Button>
  );
  return (
    <>
      {fault ? (
        <Message title="Something went wrong" actions={reload}>
          Reload the page. Your seat and your moves are kept.
        </Message>
      ) : (
        <Screen />
      )}
      <Notices waiting={() => visit.value?.racing.own.value?.waiting.value ?? 0} />
    </>
  );
}
