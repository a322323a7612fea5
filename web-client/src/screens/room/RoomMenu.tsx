import type { ComponentChildren } from "preact";
import { linkTo } from "../../net/server";
import { Button, Dialog } from "../../ui/controls";
import { ShareLink } from "../../ui/share";
import type { InRoom } from "./RoomScreen";
import { Seats } from "./Seats";

/** The room as it can be seen to in mid-race. */
export function RoomMenu({
  visit,
  room,
  onClose,
  children,
}: InRoom & { onClose(): void; children?: ComponentChildren }) {
  const code = visit.seat.value?.code;
  const callTime = () => visit.send({ type: "call_time", race: room.race }) && onClose();
  return (
    <Dialog title="This room" onClose={onClose}>
      <div class="row even wrap">
        {children}
        {visit.hosting && (
          <Button icon="clock" disabled={room.phase !== "racing" || room.time_called} onClick={callTime}>
            Call time: end in 30 seconds
          </Button>
        )}
      </div>
      <Seats visit={visit} room={room} />
      {code && (
        <ShareLink label="Invite link" url={linkTo(`join/${code}`)} text="Join our next solitaire race." />
      )}
      <ShareLink
        label="Watch-only link"
        url={linkTo(`watch/${room.room}`)}
        text="Watch us race at solitaire."
      />
    </Dialog>
  );
}
