import "./index.css";
import { FastForward } from "lucide-preact";
import { Button } from "../../../ui/Button";
import { useTable } from "../table";
import { show as t } from "../text/show";
import { AwardScene } from "./Awards";
import { CardScene, Opening } from "./CardScene";
import { RaceScene } from "./Race";
import { StealScene } from "./StealScene";
import type { Scene } from "./scenes";

export { Over } from "./Over";
export { Replay } from "./parts";
export { TurnOnTv } from "./TurnOnTv";

export function SceneScreen({ scene, onSkip }: { scene: Scene; onSkip(): void }) {
  const { game, offers, play, tv } = useTable();
  const { kind, place } = scene;
  const [forAll] = kind === "opening" || kind === "card" ? offers("skip-reveal") : [];
  function cut() {
    onSkip();
    if (forAll) play(forAll);
  }
  const skip = (
    <Button kind={tv ? "quiet" : undefined} icon={FastForward} onClick={cut}>
      {t.skip}
    </Button>
  );
  const slot = game.slots[place];
  const award = game.phase.type === "over" && game.phase.awards[place];
  switch (kind) {
    case "drumroll":
    case "verdict":
      return slot && <StealScene key={place} slot={slot} known={kind === "verdict"} skip={skip} />;
    case "opening":
      return <Opening skip={skip} />;
    case "card":
      return slot && <CardScene key={place} card={place} slot={slot} skip={skip} />;
    case "award":
      return award && <AwardScene key={place} award={award} skip={skip} />;
    case "race":
      return <RaceScene skip={skip} />;
  }
}
