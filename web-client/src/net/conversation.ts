import { signal } from "@preact/signals";
import type { Seat } from "../store/seats";
import { tabShelf } from "../store/shelf";
import type { Remark, RemarksMessage } from "./messages";

export interface Line extends Remark {
  /** What came just before it is no longer kept. */
  afterGap?: boolean;
}

const LINES_KEPT = 300;

const draftKey = ({ room, player }: Seat): string => `draft:${room}:${player}`;

/** A room's chat and reactions, and this seat's draft. It outlasts every screen that shows it. */
export class Conversation {
  readonly lines = signal<Line[]>([]);
  /** The latest line that came while we were here. */
  readonly news = signal<Remark | undefined>(undefined);
  /** How many of the others' messages have come since the chat was last in view. */
  readonly unread = signal(0);
  readonly draft = signal("");
  /** Whether the field has the focus and a draft, or had them when its screen went. */
  typing = false;
  private seat?: Seat;
  private returning = false;

  seated(seat: Seat): void {
    this.returning = !!this.seat;
    this.seat = seat;
    this.draft.value = tabShelf.read(draftKey(seat), "");
  }

  write(text: string): void {
    this.draft.value = text;
    if (this.seat) tabShelf.write(draftKey(this.seat), text || undefined);
  }

  receive({ remarks, backlog }: RemarksMessage): void {
    const [first, ...rest] = remarks;
    if (!first) return;
    const known = this.lines.peek();
    // The server's lines win over ours with the same ids, which differ if it has lost data.
    const earlier = known.filter(({ id }) => id < first.id);
    const afterGap = first.id > (earlier.at(-1)?.id ?? 0) + 1;
    this.lines.value = [...earlier, { ...first, afterGap }, ...rest].slice(-LINES_KEPT);

    const missed = this.returning ? remarks.filter(({ id }) => id > (known.at(-1)?.id ?? 0)) : [];
    const fresh = backlog ? missed : remarks;
    this.unread.value += fresh.filter((line) => !line.reaction && line.player !== this.seat?.player).length;
    if (!backlog) this.news.value = remarks.at(-1);
  }
}
