import type { Refusals } from "../../../text/en/refusals";

export const refusals: Refusals = {
  "wrong-round": null,
};
