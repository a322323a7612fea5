import { options } from "../../store/options";
import { Button } from "../../ui/controls";
import { isEcho } from "../../ui/echo";
import type { InRoom } from "../room/inRoom";
import type { Sheet } from "./Sheets";
import type { Play } from "./usePlay";

export interface AtTable extends InRoom {
  game: Play;
  show(sheet: Sheet): void;
}

export function Tools({ visit, room, game: { live, shown, play }, show }: AtTable) {
  const canUndo = live && !!shown?.undoable;
  // A screen reader's click has no `detail`, and no press that could be an echo.
  const undo = ({ detail }: MouseEvent) => (detail && isEcho()) || play("undo");
  return (
    <div class="tools">
      <Button kind="tool" icon="undo" disabled={!canUndo} onClick={undo}>
        Undo
      </Button>
      <Button kind="tool" icon="spread" disabled={!live} onClick={() => show("waste")}>
        Waste
      </Button>
      {room.settings.undo === "free" && (
        <Button kind="tool" icon="restart" disabled={!canUndo} onClick={() => show("restart")}>
          Restart
        </Button>
      )}
      <Button kind="tool" icon="flag" disabled={!live} onClick={() => show("give up")}>
        Give up
      </Button>
      <Button kind="tool" icon="help" onClick={() => show("help")}>
        Rules
      </Button>
      <Button
        kind={visit.chat.unread.value && options.value.chat ? "tool for-chat unread" : "tool for-chat"}
        icon="chat"
        onClick={() => show("chat")}
      >
        Chat
      </Button>
      <Button kind="tool" icon="menu" onClick={() => show("menu")}>
        More
      </Button>
    </div>
  );
}
