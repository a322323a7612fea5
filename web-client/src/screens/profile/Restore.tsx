import { useState } from "preact/hooks";
import { codeIn, pathOf, routeOf } from "../../links";
import { go } from "../../navigation";
import type { ProfileMessage } from "../../net/messages";
import { ask } from "../../net/profile";
import { connection } from "../../net/server";
import { keptProfile } from "../../store/profile";
import { Button, Dialog } from "../../ui/controls";
import { isolated } from "../../ui/format";
import { Icon } from "../../ui/Icon";
import { CodeField, submitting } from "../entering";
import { Problem } from "./Problem";
import { SwitchWarning, switchTo } from "./Switch";
import { useAction } from "./useAction";

/** Anything this short is meant as a link code, even if it is mistyped. */
const LONGEST_CODE = 12;
const LONGEST_KEY_FILE = 2000;
/** A key among the other words of its file. */
const SAVED_KEY = /\b[0-9a-f]{5}(?:[\s-]*[0-9a-f]{5}){7}\b/i;

/** Takes a link code, or a saved key. */
export function Restore({ onDone }: { onDone(): void }) {
  const { busy, problem, run } = useAction();
  const [found, setFound] = useState<ProfileMessage>();

  function accept(profile: ProfileMessage): void {
    switchTo(profile, profile.key ?? "");
    setFound(undefined);
    onDone();
  }

  async function restore(text: string): Promise<void> {
    const key = codeIn(SAVED_KEY.exec(text)?.[0] ?? text.slice(0, LONGEST_KEY_FILE)).toLowerCase();
    const profile = await ask(connection, { type: "hello", key }, "profile");
    const opened = { ...profile, key };
    if (keptProfile() && keptProfile()?.id !== profile.id) setFound(opened);
    else accept(opened);
  }

  function submit(form: FormData): void {
    const typed = String(form.get("code"));
    const link = routeOf(typed.replace(/^[^#]*/, ""));
    if (link.screen === "link") go(pathOf(link));
    else if (codeIn(typed).length <= LONGEST_CODE) go(`link/${codeIn(typed)}`);
    else run(() => restore(typed));
  }

  function open(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) run(async () => restore(await file.slice(0, LONGEST_KEY_FILE).text()));
    input.value = "";
  }

  return (
    <>
      <form class="row share" onSubmit={submitting(submit)}>
        <CodeField label="Link code, or saved key" />
        <Button type="submit" disabled={busy}>
          Open
        </Button>
      </form>
      <Problem>{problem}</Problem>
      <small>For a code, press “Link a device” in your profile on the other device.</small>
      <label class="button file">
        <Icon name="folder" />
        Open a key file
        <input type="file" onChange={(event) => open(event.currentTarget)} />
      </label>
      {found && (
        <Dialog title={`Play as ${isolated(found.name)}?`} onClose={() => setFound(undefined)}>
          <SwitchWarning />
          <div class="row end">
            <Button onClick={() => setFound(undefined)}>Cancel</Button>
            <Button kind="primary" onClick={() => accept(found)}>
              Switch
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
