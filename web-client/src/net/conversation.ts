import { signal } from "@preact/signals";
import type { Seat } from "../store/seats";
import { tabShelf } from "../store/shelf";
import type { Remark, RemarksMessage } from "./messages";

const LINES_KEPT = 300;

const draftKey = ({ room, player }: Seat): string => `draft:${room}:${player}`;

/** A room's chat and reactions, and this seat's draft. It outlasts every screen that shows it. */
export class Conversation {
  /** In order. Ids count from 1, so a jump in them is where lines are no longer kept. */
  readonly lines = signal<Remark[]>([]);
  /** The latest line that came while we were here. */
  readonly news = signal<Remark | undefined>(undefined);
  /** How many of the others' messages have come since the chat was last in view. */
  readonly unread = signal(0);
  readonly draft = signal("");
  /** Whether the field has the focus and a draft, or had them when its screen went. */
  typing = false;
  private seat?: Seat;

  seated(seat: Seat): void {
    this.seat = seat;
    this.draft.value = tabShelf.read(draftKey(seat), "");
  }

  write(text: string): void {
    this.draft.value = text;
    if (this.seat) tabShelf.write(draftKey(this.seat), text || undefined);
  }

  receive({ remarks }: RemarksMessage, backlog: boolean): void {
    const last = this.lines.peek().at(-1)?.id ?? 0;
    const fresh = remarks.filter(({ id }) => id > last);
    if (!fresh.length) return;
    this.lines.value = [...this.lines.peek(), ...fresh].slice(-LINES_KEPT);
    if (backlog) return;
    this.news.value = fresh.at(-1);
    this.unread.value += fresh.filter((line) => !line.reaction && line.player !== this.seat?.player).length;
  }
}
