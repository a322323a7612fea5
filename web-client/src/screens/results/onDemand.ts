import { partOnDemand } from "../onDemand";

export const RaceReport = partOnDemand(async () => (await import("./RaceReport")).RaceReport);
