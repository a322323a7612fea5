import { choose, options } from "../store/options";
import { Choice, Dialog, Toggle } from "../ui/controls";

export function OptionsDialog({ onClose }: { onClose(): void }) {
  const { theme, fourColours, sound, autoHome, chat } = options.value;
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
        hint="Green clubs and blue diamonds."
        on={fourColours}
        onChange={(on) => choose({ fourColours: on })}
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
