import { enter, resume } from "../navigation";
import { options } from "../store/options";
import { browserSeats } from "../store/seats";
import { Button, LinkButton } from "../ui/controls";
import { CodeField, codeIn, entering, NameField, Refusal, submitting } from "./entering";
import { CardFan } from "./home/CardFan";
import { Page } from "./Page";

/** The way into a room, from an invite link (`code`) or from the address of someone who is in it (`room`). */
export function Door({ code, room }: { code?: string; room?: string }) {
  const seats = browserSeats().filter((seat) => seat.room === room || seat.code === codeIn(code ?? ""));
  const invite = code || seats[0]?.code;
  const join = submitting((form) =>
    enter({ type: "join", code: codeIn(invite ?? String(form.get("code"))), name: options.peek().name }),
  );
  return (
    <Page title="Join a race" kind="narrow">
      <CardFan />
      <form class="panel stack" onSubmit={join}>
        <h1>{seats.length ? "Welcome back" : invite ? "You’re invited to race" : "Join this room"}</h1>
        <p>
          {seats.length
            ? "This browser already has a seat in this room."
            : invite
              ? "Everyone gets the same deal of solitaire at the same moment."
              : "Anyone with this link can watch. To take a seat, ask for the invite code."}
        </p>
        {seats.map((seat) => (
          <Button key={seat.token} kind="primary" onClick={() => resume(seat)}>
            <span>
              Continue as <bdi>{seat.name}</bdi>
            </span>
          </Button>
        ))}
        {!invite && <CodeField label="Invite code" />}
        <NameField />
        <Refusal />
        <Button type="submit" kind={seats.length ? "" : "primary"} disabled={entering()}>
          {seats.length ? "Join as someone else" : "Join"}
        </Button>
        <LinkButton href={`#/watch/${room ?? seats[0]?.room ?? codeIn(code ?? "")}`} icon="eye" kind="bare">
          Just watch
        </LinkButton>
      </form>
    </Page>
  );
}
