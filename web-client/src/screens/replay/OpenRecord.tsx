import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { go } from "../../navigation";
import { BadRecord, checkSize, readRecord } from "../../records/read";
import { type Replay, replayOf } from "../../records/replay";
import { tabShelf } from "../../store/shelf";
import { Icon } from "../../ui/Icon";

const opened = signal<Replay | undefined>(undefined);
/** Storage is small, and a record that is not kept for a reload can be opened again. */
const MOST_KEPT_CHARACTERS = 500_000;

/** The record that this tab last opened from a file. */
export function openedReplay(): Replay | undefined {
  try {
    return opened.value ?? replayOf(readRecord(new TextEncoder().encode(tabShelf.read("record", ""))));
  } catch {
    return undefined;
  }
}

export function OpenRecord() {
  const [problem, setProblem] = useState("");

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    setProblem("");
    try {
      checkSize(file.size);
      opened.value = replayOf(readRecord(new Uint8Array(await file.arrayBuffer())));
      const text = JSON.stringify(opened.value.record);
      tabShelf.write("record", text.length <= MOST_KEPT_CHARACTERS ? text : undefined);
      go("record", { replace: location.hash === "#/record" });
    } catch (why) {
      setProblem(why instanceof BadRecord ? why.message : "The file could not be read.");
    }
    input.value = "";
  }

  return (
    <>
      <label class="button file">
        <Icon name="folder" />
        Open a race record
        <input type="file" onChange={(event) => open(event.currentTarget)} />
      </label>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
