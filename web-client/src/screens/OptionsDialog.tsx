import type { Rules } from "../net/messages";
import { choose, options } from "../store/options";
import { Choice, Dialog, Toggle } from "../ui/controls";

/** At a table, `rules` says which game the colours are for. */
export function OptionsDialog({ rules, onClose }: { rules?: Rules; onClose(): void }) {
  const { theme, sound, autoHome, chat } = options.value;
  const colours = rules?.alternate_colours ? "fourShades" : "fourColours";
  return (
    <Dialog title="Options" onClose={onClose}>
      <Toggle
        label="Send safe cards home"
        hint="Cards that nothing else could need go home by themselves."
        on={autoHome}
        onChange={(on) => choose({ autoHome: on })}
      />
      <Toggle
        label="Four-colour deck"
        hint={
          colours === "fourShades"
            ? "Dark blue clubs and orange diamonds."
            : "Green clubs and blue diamonds, where you build in suit."
        }
        on={options.value[colours]}
        onChange={(on) => choose({ [colours]: on })}
      />
      <Toggle label="Sound" on={sound} onChange={(on) => choose({ sound: on })} />
      <Toggle label="Show chat and reactions" on={chat} onChange={(on) => choose({ chat: on })} />
      <Choice
        legend="Look"
        choices={{ auto: "Automatic", light: "Light", dark: "Dark" }}
        value={theme}
        onChange={(chosen) => choose({ theme: chosen })}
      />
    </Dialog>
  );
}
