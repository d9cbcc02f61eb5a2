import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { common as t } from "../text/common";
import { Button } from "./Button";

/** Code that arrives some time after `fetch`. Show `Waiting` until it is `loaded`. */
export function onDemand<Code>(load: () => Promise<Code>) {
  const loaded = signal<Code | null>(null);
  const failed = signal(false);
  async function fetch() {
    try {
      if (!loaded.peek()) loaded.value = await load();
    } catch {
      failed.value = true;
    }
  }
  function Waiting() {
    useEffect(() => void fetch(), []);
    // A browser remembers a failed import until the page is loaded again.
    if (failed.value) return <Button onClick={() => location.reload()}>{t.reload}</Button>;
    return <p class="muted centre middle">{t.loading}</p>;
  }
  return { loaded, fetch, Waiting };
}

/** A component whose code is fetched when it is first shown, or sooner by its `prefetch`. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const { loaded, fetch, Waiting } = onDemand(load);
  function Lazy(props: Props) {
    const Loaded = loaded.value;
    return Loaded ? <Loaded {...props} /> : <Waiting />;
  }
  return Object.assign(Lazy, { prefetch: fetch });
}
