import "./home.css";
import { useState } from "preact/hooks";
import { CARD_COUNT } from "../../game/cards";
import { GAMES } from "../../game/rules";
import { pathOf, routeTyped } from "../../links";
import { enter, go } from "../../navigation";
import { choose, options } from "../../store/options";
import { Button, Choice } from "../../ui/controls";
import { CardFan } from "../CardFan";
import { CodeField, entering, NameField, nameOrGuest, Refusal, submitting } from "../entering";
import { Page } from "../Page";
import { GAME_HINTS, GAME_TITLES } from "../room/SettingsForm";
import { HelpDialog } from "../rules/HowToPlay";
import { LiveList } from "./LiveList";
import { OpenSeats, YourRaces } from "./YourRaces";

const followTyped = (form: FormData): void => go(pathOf(routeTyped(String(form.get("code")))));

export function Home() {
  const { game } = options.value;
  const [helping, setHelping] = useState(false);
  const create = submitting(() => enter({ type: "create", name: options.peek().name, settings: { game } }));
  const raceBot = () =>
    enter({ type: "create", name: nameOrGuest(), settings: { game }, bots: ["casual"], start: true });
  return (
    <Page title="" kind="home">
      <div class="hero">
        <CardFan />
        <h1>
          Same deal. <br />
          <em>Who’s faster?</em>
        </h1>
        <p>
          Race your friends at solitaire. Send a link, get the same cards, and be first to bring them home.
        </p>
      </div>
      <div class="panel stack start">
        <OpenSeats />
        <form class="stack" onSubmit={create}>
          <NameField />
          <Choice
            legend="Game"
            choices={GAME_TITLES}
            value={game}
            hint={GAME_HINTS[game]}
            onChange={(chosen) => choose({ game: chosen })}
          />
          <Refusal />
          <div class="row even wrap">
            <Button type="submit" kind="primary" icon="people" disabled={entering()}>
              Create a room
            </Button>
            <Button icon="bot" disabled={entering()} onClick={raceBot}>
              Race a bot
            </Button>
          </div>
        </form>
        <form class="row ruled" onSubmit={submitting(followTyped)}>
          <CodeField label="Have an invite code?" />
          <Button type="submit">Join</Button>
        </form>
        <Button kind="bare" icon="help" onClick={() => setHelping(true)}>
          How to play
        </Button>
      </div>
      <LiveList />
      <YourRaces />
      {helping && <HelpDialog rules={GAMES[game]} goal={CARD_COUNT} onClose={() => setHelping(false)} />}
    </Page>
  );
}
