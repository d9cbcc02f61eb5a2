import { useEffect, useState } from "preact/hooks";
import { api, Refused } from "../connection/api";
import type { Night } from "../generated/wire";

const AT_A_TIME = 50;

const lastStarted = ({ games }: Night) => games[games.length - 1]?.started ?? 0;

/** Null for a night that has been cleared away, or whose room was given to someone else. */
const fetchNight = (id: string) =>
  api<Night>(`nights/${id}`).catch((error) => {
    if (error instanceof Refused && error.reason.code === "no-such-night") return null;
    throw error;
  });

/** This device's nights, the latest first. They arrive one by one, since each is a room to read. */
export function useNights() {
  const [byId, setById] = useState<Record<string, Night | null>>({});
  const [wanted, setWanted] = useState(AT_A_TIME);
  const [listed, setListed] = useState<number | null>(null);
  const [problem, setProblem] = useState("");

  function failed(error: unknown) {
    if (!(error instanceof Refused)) throw error;
    setProblem(error.message);
  }
  // One night that cannot be read must not hide the rest.
  const load = (id: string) =>
    fetchNight(id).then((night) => setById((known) => ({ ...known, [id]: night })), failed);

  useEffect(() => {
    let left = false;
    setListed(null);
    api<string[]>("nights").then(async (ids) => {
      for (const id of ids.slice(0, wanted)) if (!left && !(id in byId)) await load(id);
      setListed(ids.length);
    }, failed);
    return () => {
      left = true;
    };
  }, [wanted]);

  return {
    nights: Object.values(byId)
      .filter((night): night is Night => !!night?.games.length)
      .sort((a, b) => lastStarted(b) - lastStarted(a)),
    loading: listed === null && !problem,
    problem,
    load,
    showEarlier: (listed ?? 0) > wanted ? () => setWanted(wanted + AT_A_TIME) : null,
  };
}
