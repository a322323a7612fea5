import type { ProfileMessage } from "../../net/messages";
import { forgetRaces } from "../../store/history";
import { choose } from "../../store/options";
import { keepProfile, keptProfile } from "../../store/profile";
import { Button } from "../../ui/controls";
import { isolated } from "../../ui/format";
import { toast } from "../../ui/notices";
import { saveKey } from "./requests";

/** Races from before this browser had any profile stay. Another profile's go with it. */
export function switchTo({ id, name }: ProfileMessage, key: string): void {
  const old = keptProfile();
  if (old && old.id !== id) forgetRaces();
  keepProfile({ id, name, key });
  choose({ name });
  toast(`You are playing as ${isolated(name)}.`);
}

/** What switching will do to the profile that this device has now. */
export function SwitchWarning() {
  const old = keptProfile();
  if (!old) return null;
  return (
    <div class="stack switch-warning">
      <p>
        This device plays as{" "}
        <b>
          <bdi>{old.name}</bdi>
        </b>{" "}
        now, and will leave that profile. Its races and ratings are not carried over. To come back to it, you
        will need its key or another device that has it.
      </p>
      <Button single onClick={() => saveKey(old)}>
        Save its key first
      </Button>
    </div>
  );
}
