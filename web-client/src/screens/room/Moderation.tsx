// What a host, or anyone, can do about a rude guest.
import { useState } from "preact/hooks";
import type { Player } from "../../net/messages";
import { choose, options } from "../../store/options";
import { Button, Confirm, Dialog, Toggle } from "../../ui/controls";
import { counted, isolated } from "../../ui/format";
import { toast } from "../../ui/notices";
import type { InRoom } from "./inRoom";

interface AboutSomeone extends InRoom {
  speaker: Pick<Player, "id" | "name">;
  onClose(): void;
}

export function Speaker({ visit, room, speaker, onClose }: AboutSomeone) {
  const [removing, setRemoving] = useState(false);
  function mute(): void {
    visit.chat.mute([...visit.chat.muted.peek(), speaker.id]);
    onClose();
  }

  if (removing) return <Removal visit={visit} room={room} speaker={speaker} onClose={onClose} />;
  return (
    <Dialog title={isolated(speaker.name)} onClose={onClose}>
      <Button icon="mute" onClick={mute}>
        Mute, just for me
      </Button>
      {visit.hosting && (
        <Button icon="close" onClick={() => setRemoving(true)}>
          Remove from the room
        </Button>
      )}
    </Dialog>
  );
}

export function Removal({ visit, speaker, onClose }: AboutSomeone) {
  return (
    <Confirm
      title={`Remove ${isolated(speaker.name)}?`}
      action="Remove"
      onConfirm={() => visit.send({ type: "remove", player: speaker.id })}
      onClose={onClose}
    >
      Their seat, remarks and points go, and their profile stays out. If they might come back as someone else,
      replace the invite code under Keeping order.
    </Confirm>
  );
}

export function KeepingOrder({ visit, room }: InRoom) {
  const [replacing, setReplacing] = useState(false);
  const replace = async () =>
    toast((await visit.outbox.ask({ type: "new_code" })) ?? "The invite code is new.");
  return (
    <>
      <Toggle
        label="Chat"
        hint="Reactions stay on."
        on={!room.chat_off}
        onChange={(on) => visit.send({ type: "allow_chat", on })}
      />
      <Toggle
        label="Hide the invite code"
        hint="On this screen only, for when others can see it."
        on={options.value.hideCode}
        onChange={(on) => choose({ hideCode: on })}
      />
      <Button icon="restart" onClick={() => setReplacing(true)}>
        Replace the invite code
      </Button>
      {!!room.barred && (
        <Button onClick={() => visit.send({ type: "pardon" })}>
          Let {counted(room.barred, "removed player")} back in
        </Button>
      )}
      {replacing && (
        <Confirm
          title="Replace the invite code?"
          action="Replace"
          onConfirm={replace}
          onClose={() => setReplacing(false)}
        >
          The old link stops working. Everyone who has a seat keeps it
          {room.kept && ", and the room’s members still find it on their home page"}.
        </Confirm>
      )}
    </>
  );
}
