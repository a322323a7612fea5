import { useState } from "preact/hooks";
import { lanUrl, onLocalhost } from "../net/server";
import { Button } from "./controls";
import { useLoaded } from "./hooks";
import { say, toast } from "./notices";

/** A page on plain HTTP has no clipboard, so there the link is selected and copied the old way. */
async function copy(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.select();
    return document.execCommand("copy");
  }
}

export function ShareLink({ label, url, text }: { label: string; url: string; text: string }) {
  const [copied, setCopied] = useState(false);

  async function onCopy(event: Event): Promise<void> {
    const field = (event.currentTarget as Element).parentElement?.querySelector("input");
    if (!field || !(await copy(field))) return toast("The link is selected. Copy it from there.");
    setCopied(true);
    say("Copied.");
    setTimeout(() => setCopied(false), 2000);
  }

  return (
    <div class="row share">
      <label class="field">
        <span>{label}</span>
        <input readOnly value={url} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <Button
        icon={copied ? "check" : "copy"}
        aria-label={`Copy the ${label.toLowerCase()}`}
        onClick={onCopy}
      >
        {copied ? "Copied" : "Copy"}
      </Button>
      {"share" in navigator && (
        <Button
          icon="share"
          aria-label={`Share the ${label.toLowerCase()}`}
          // Closing the share sheet rejects, and is no fault.
          onClick={() => navigator.share({ title: "Solitaire Race", text, url }).catch(() => {})}
        />
      )}
    </div>
  );
}

export function LocalOnlyHint() {
  if (!onLocalhost() || lanUrl.value) return null;
  return (
    <small>
      Links work only on this computer. For friends on other devices, run <code>solrace serve --lan</code>.
    </small>
  );
}

/** The encoder is fetched only when a lobby needs it, which keeps it out of the page's first load. */
async function drawQr(url: string): Promise<{ size: number; path: string }> {
  const { encode } = await import("uqr");
  const { size, data } = encode(url, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return { size, path: squares.join("") };
}

export function QrCode({ url, of = "the invite link" }: { url: string; of?: string }) {
  const { value: { size, path } = { size: 1, path: "" }, fault } = useLoaded(url, () => drawQr(url));
  if (fault) return null;
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={`QR code of ${of}`}>
      <path d={path} />
    </svg>
  );
}
