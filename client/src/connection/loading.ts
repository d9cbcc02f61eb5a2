import { useEffect, useState } from "preact/hooks";
import { Refused } from "./api";

/** Loads once. A failed `reload` leaves the last value in place, and resolves to null. */
export function useLoaded<Value>(load: () => Promise<Value>) {
  const [value, set] = useState<Value | null>(null);
  const [failure, setFailure] = useState<Refused | null>(null);
  const reload = () =>
    load().then(
      (loaded) => {
        set(loaded);
        setFailure(null);
        return loaded;
      },
      (error) => {
        if (!(error instanceof Refused)) throw error;
        setFailure(error);
        return null;
      },
    );
  useEffect(() => void reload(), []);
  return { value, failure, reload, set };
}
