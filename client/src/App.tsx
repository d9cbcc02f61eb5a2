import { Home } from "./room/Home";
import { Room } from "./room/Room";
import { readCode, route } from "./route";
import { lazy } from "./ui/lazy";
import { Notices } from "./ui/notices";

const Lab = lazy(async () => (await import("./games/pick-and-pass/lab/Lab")).Lab);
const Print = lazy(async () => (await import("./print/Print")).Print);
const Companion = lazy(
  async () => (await import("./games/pick-n-choose/companion/Companion")).Companion,
);

const Decks = lazy(() =>
  import("./games/pick-n-choose/decks/Decks").then((module) => module.Decks),
);

function Page() {
  const [first = "", second] = route.value;
  // A page's name has a vowel, and a room's code has none.
  switch (first) {
    case "":
      return <Home />;
    case "lab":
      return <Lab key={second} code={readCode(second ?? "")} />;
    case "print":
      return <Print key={second} subject={second ?? ""} />;
    case "companion":
      return <Companion />;
    case "decks":
      return <Decks />;
    default:
      return <Room key={route.value.join("/")} code={readCode(first)} tv={second === "tv"} />;
  }
}

export function App() {
  return (
    <>
      <Page />
      <Notices />
    </>
  );
}
