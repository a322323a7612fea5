// What only replays need. A race does not, so it stays out of the page's first load.
import { readRecord } from "../../records/read";
import { type Replay, replayOf } from "../../records/replay";

export { checkSize } from "../../records/read";
export { FileTheatre } from "./FileTheatre";
export { Theatre } from "./Theatre";

export const openReplay = (bytes: Uint8Array): Replay => replayOf(readRecord(bytes));
