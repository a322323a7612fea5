import { Expired } from "../../net/server";
import { Button } from "../../ui/controls";
import { useLoaded } from "../../ui/hooks";
import { Message, Waiting } from "../Page";
import { fetchReplay, loadReplayCode, wayToRetry } from "./loading";
import { keptReplay, OpenRecord, opened } from "./OpenRecord";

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
      <Message
        title="The replay didn’t load"
        actions={<Button onClick={wayToRetry(fault, retry)}>Try again</Button>}
      >
        {fault.message}
      </Message>
    );
  }
  return value ? (
    <value.Theatre replay={value.replay} player={player} askAtOnce={askAtOnce} />
  ) : (
    <Waiting>Opening the replay…</Waiting>
  );
}

export function FileReplay() {
  const { value, fault } = useLoaded(opened.value, async () => ({
    replay: opened.value ?? (await keptReplay()),
    FileTheatre: (await loadReplayCode()).FileTheatre,
  }));
  if (fault) {
    return (
      <Message title="Open a race record" actions={<OpenRecord />}>
        Choose a record that you downloaded after a race.
      </Message>
    );
  }
  return value ? <value.FileTheatre replay={value.replay} /> : <Waiting>Opening the record…</Waiting>;
}
