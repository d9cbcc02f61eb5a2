import "./device.css";
import { Eye } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { api, report, request } from "../connection/api";
import { remember, token } from "../connection/memory";
import type { DeviceSummary, RoomMade } from "../generated/wire";
import { go } from "../route";
import { common } from "../text/common";
import { device as t } from "../text/device";
import { Button } from "../ui/Button";
import { Entry } from "../ui/fields";
import { toast } from "../ui/notices";
import { Page, Screen } from "../ui/Screen";
import { ShareLink } from "../ui/ShareLink";
import { Confirm, Sheet } from "../ui/Sheet";
import { describe, isEmpty, summaryOf, useSummary } from "./summary";
import { become, earlierTokens, forget, tokenIn } from "./tokens";

/** `#device` shows this device's private link, and `#device/TOKEN` is such a link. */
export function Device({ offered }: { offered: string }) {
  const [changes, setChanges] = useState(0);
  const device = tokenIn(`#device/${offered}`);
  return (
    <Page>
      {device ? (
        <Offer device={device} />
      ) : (
        <Own key={changes} cutShort={!!offered} onChange={() => setChanges(changes + 1)} />
      )}
    </Page>
  );
}

async function switchTo(device: string, { rooms }: DeviceSummary) {
  become(device, { keep: !isEmpty(await summaryOf(token())) });
  remember("room", rooms[0] ?? "");
}

/** It waits for a tap, so that nobody's link turns a browser into their device unnoticed. */
function Offer({ device }: { device: string }) {
  const { summary, problem } = useSummary(device);
  if (!summary) return <Screen class="waiting" title={t.offer} hint={problem ?? common.loading} />;
  const accept = async () => {
    await switchTo(device, summary);
    const hosted = summary.hosts && (await api<RoomMade>("device/controls", { method: "POST" }));
    // Replaced, so that Back does not bring the token onto the screen again.
    location.replace(`#${hosted ? hosted.code : "device"}`);
  };
  const dock = (
    <Button kind="primary" onClick={() => accept().catch(report)}>
      {t.accept}
    </Button>
  );
  return (
    <Screen class="device" title={t.offer} hint={t.offerHint} dock={dock}>
      <section class="panel stack">
        <Holdings summary={summary} />
      </section>
      <p class="muted small centre">{t.nothingLost}</p>
    </Screen>
  );
}

function Own({ cutShort, onChange }: { cutShort: boolean; onChange(): void }) {
  const { summary, problem } = useSummary(token());
  const [shown, setShown] = useState(false);
  const open = (pasted: string) => {
    const device = tokenIn(pasted);
    if (device) go("device", device);
    else toast(t.notALink);
    return !!device;
  };
  const dock = (
    <Button kind="primary" icon={Eye} disabled={!summary} onClick={() => setShown(true)}>
      {t.show}
    </Button>
  );
  return (
    <Screen class="device" title={t.title} hint={t.hint} dock={dock}>
      {(cutShort || problem) && <p class="note">{problem ?? t.notALink}</p>}
      {summary && (
        <section class="panel stack">
          <p>{summary.kept ? t.decks(summary.kept) : t.noDecks}</p>
          {summary.rooms.length > 0 && (
            <div class="row">
              {summary.rooms.map((code) => (
                <a key={code} class="button" href={`#${code}`}>
                  {t.room(code)}
                </a>
              ))}
            </div>
          )}
        </section>
      )}
      {earlierTokens().map((device) => (
        <Earlier key={device} device={device} onChange={onChange} />
      ))}
      <section class="stack">
        <h2>{t.haveOne}</h2>
        <Entry label={t.paste} action={t.open} maxLength={1000} onEnter={open} />
      </section>
      {shown && summary && <LinkSheet url={summary.link} onClose={() => setShown(false)} />}
    </Screen>
  );
}

function LinkSheet({ url, onClose }: { url: string; onClose(): void }) {
  const [picture, setPicture] = useState("");
  useEffect(() => {
    // Fetched with the token in a header, which an image's address cannot do.
    const made = request("device/qr.svg").then(async (qr) => URL.createObjectURL(await qr.blob()));
    made.then(setPicture, report);
    return () => void made.then(URL.revokeObjectURL, () => {});
  }, []);
  return (
    <Sheet title={t.title} onClose={onClose}>
      <p class="note">{t.warning}</p>
      <div class="device-qr">{picture && <img src={picture} alt={t.qr} />}</div>
      <ShareLink label={t.title} url={url} />
      <p class="muted small">{t.keepIt}</p>
    </Sheet>
  );
}

function Earlier({ device, onChange }: { device: string; onChange(): void }) {
  const { summary } = useSummary(device);
  const [forgetting, setForgetting] = useState(false);
  if (!summary || isEmpty(summary)) return null;
  const move = () => request("device/kept", { body: { token: device } }).then(onChange, report);
  const drop = () => {
    forget(device);
    onChange();
  };
  return (
    <section class="panel stack">
      <h2>{t.earlier}</h2>
      <Holdings summary={summary} />
      <div class="row">
        {(summary.kept > 0 || summary.has_nights) && <Button onClick={move}>{t.move}</Button>}
        <Button onClick={() => switchTo(device, summary).then(onChange, report)}>
          {t.switchBack}
        </Button>
        <Button kind="quiet" onClick={() => setForgetting(true)}>
          {t.forget}
        </Button>
      </div>
      {forgetting && (
        <Confirm
          question={t.forgetQuestion}
          action={t.forget}
          onConfirm={drop}
          onClose={() => setForgetting(false)}
        />
      )}
    </section>
  );
}

const Holdings = ({ summary }: { summary: DeviceSummary }) => (
  <>
    {describe(summary).map((line) => (
      <p key={line}>{line}</p>
    ))}
  </>
);
