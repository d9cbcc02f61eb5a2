import { send } from "../../connection/room";
import type { ChangeSettings } from "../../generated/wire";

export const change = (settings: Omit<ChangeSettings, "type">) =>
  send({ type: "change-settings", ...settings });
