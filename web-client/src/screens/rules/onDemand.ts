import { extraOnDemand, partOnDemand } from "../onDemand";

export const HowToPlay = partOnDemand(async () => (await import("./HowToPlay")).HowToPlay);
export const HelpDialog = extraOnDemand(async () => (await import("./HowToPlay")).HelpDialog);
