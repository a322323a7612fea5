/**
 * Hears single keys, in lower case, except while the person is typing or a dialog is open.
 * The handler returns whether the key was its own.
 */
export function onShortcut(handle: (key: string, target: HTMLElement) => boolean): () => void {
  function listener(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    const key = event.key.toLowerCase();
    const chord = event.altKey || ((event.ctrlKey || event.metaKey) && key !== "z");
    if (chord || target.closest("input:not([type=range]), select, dialog")) return;
    // Some keyboard layouts type other characters on the digit row.
    if (handle(/^Digit(\d)$/.exec(event.code)?.[1] ?? key, target)) event.preventDefault();
  }
  document.addEventListener("keydown", listener);
  return () => document.removeEventListener("keydown", listener);
}
