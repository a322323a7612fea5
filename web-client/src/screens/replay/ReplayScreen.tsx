import { Expired, fetchBytes, recordPath } from "../../net/server";
import { readRecord } from "../../records/read";
import { type Replay, replayOf } from "../../records/replay";
import { Button } from "../../ui/controls";
import { useLoaded } from "../../ui/hooks";
import { Message, Waiting } from "../Page";
import { OpenRecord, openedReplay } from "./OpenRecord";
import { Theatre } from "./Theatre";

export const fetchReplay = async (id: string): Promise<Replay> =>
  replayOf(readRecord(await fetchBytes(recordPath(encodeURIComponent(id)))));

interface Props {
  id: string;
  /** The racer on whose board it opens, if any. */
  player: string;
  /** Whether to ask at once where that racer's game was lost. */
  askAtOnce?: boolean;
}

export function LinkedReplay({ id, player, askAtOnce = true }: Props) {
  const { value, fault, retry } = useLoaded(id, () => fetchReplay(id));
  if (fault instanceof Expired) {
    return (
      <Message title="This replay has expired" actions={<OpenRecord />}>
        The server no longer keeps this race. If you downloaded its record, that still opens.
      </Message>
    );
  }
  if (fault) {
    return (
      <Message title="The replay didn’t load" actions={<Button onClick={retry}>Try again</Button>}>
        {fault.message}
      </Message>
    );
  }
  return value ? (
    <Theatre replay={value} asking={askAtOnce ? player : undefined} linked />
  ) : (
    <Waiting>Opening the replay…</Waiting>
  );
}

export function FileReplay() {
  const replay = openedReplay();
  return replay ? (
    <Theatre replay={replay} />
  ) : (
    <Message title="Open a race record" actions={<OpenRecord />}>
      Choose a record that you downloaded after a race.
    </Message>
  );
}
