import { Download } from "lucide-preact";
import { save } from "../connection/api";
import { freeTable as t } from "../text/surfaces";
import { Button } from "../ui/Button";
import { toast } from "../ui/notices";
import { Page, Screen } from "../ui/Screen";
import { newBench, picture, Workbench } from ".";

const bench = newBench("clay", {});

function savePicture() {
  const material = bench.material.value;
  picture(material, bench.pieces[material].value, "").then(
    (file) => save(file, `picknight-${material}.png`),
    (error: Error) => toast(error.message),
  );
}

/** The surfaces, with no room and no clock. */
export function FreeTable() {
  const dock = (
    <Button icon={Download} onClick={savePicture}>
      {t.save}
    </Button>
  );
  return (
    <Page>
      <Screen class="wide" untitled title={t.title} dock={dock}>
        <Workbench bench={bench} label={t.title} pencilHint={t.pencilHint} />
      </Screen>
    </Page>
  );
}
