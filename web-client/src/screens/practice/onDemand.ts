import { screenOnDemand } from "../onDemand";

export const Practice = screenOnDemand(async () => (await import("./Practice")).Practice);
