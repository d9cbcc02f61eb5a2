/** The ways in to calls. Each loads its code only when it has something to show. */
import { joinUrl } from "../../../connection/room";
import type { Activity } from "../../../generated/wire";
import { useView } from "../../../room/view";
import { lazy } from "../../../ui/lazy";
import { consented } from "./consent";
import type { Act } from "./signalling";

export const Call = lazy(() => import("./Call").then((code) => code.Call));
const Warning = lazy(() => import("./Settings").then((code) => code.Warning));
const Withdrawal = lazy(() => import("./Settings").then((code) => code.Withdrawal));

export const isAct = (activity: Activity): activity is Act =>
  activity === "mime" || activity === "hum" || activity === "clown";

const SECURE = /^(https:|http:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/])/;

/** For the lobby: tells the owner beforehand that calls cannot work. */
export function CallWarning() {
  const { room, owner } = useView();
  const { calls, activities } = room.settings.style;
  // An owner on localhost is secure, but the guests who scan the code may not be.
  const secure = isSecureContext && SECURE.test(joinUrl.value);
  return owner && calls && !secure && activities.some(isAct) ? <Warning /> : null;
}

/** For the menu: takes back remembered consent before the camera next comes on. */
export const CallConsent = () => (consented(useView()).length > 0 ? <Withdrawal /> : null);
