import { useEffect } from "preact/hooks";

/** Keeps the screen from dimming while a player thinks. */
export function useAwake(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // Pages on plain HTTP have no wake lock, and a phone that is saving power refuses it.
    const ask = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => undefined);
    };
    ask();
    // The browser lets go of it whenever the page is hidden.
    document.addEventListener("visibilitychange", ask);
    return () => {
      document.removeEventListener("visibilitychange", ask);
      void lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
