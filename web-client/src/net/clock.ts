import { signal } from "@preact/signals";

/** The server's clock, from pings. The device's own date may be anything, so it is never read. */
export class Clock {
  readonly known = signal(false);
  private offset = 0;
  private bestTrip = Infinity;

  /** `sent` and `received` are by `performance.now()`. */
  observe(sent: number, serverNow: number, received: number): void {
    // A device that slept has a timer that stood still, and then even a slow ping beats the old estimate.
    const contradicted = serverNow < sent + this.offset || serverNow > received + this.offset;
    if (contradicted || received - sent <= this.bestTrip) {
      this.bestTrip = received - sent;
      this.offset = serverNow - (sent + received) / 2;
      this.known.value = true;
    }
  }

  now(): number | undefined {
    return this.known.value ? performance.now() + this.offset : undefined;
  }
}
