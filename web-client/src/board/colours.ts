import type { Rules } from "../net/messages";
import { options } from "../store/options";

/** The class for whatever holds a game's cards. Where colour is a rule, the suits stay red and black. */
export const coloursFor = ({ alternate_colours }: Rules): string =>
  alternate_colours ? (options.value.fourShades ? "four-shades" : "red-and-black") : "";
