import type { Refusals } from "../../../src/text/refusals";

export const refusals: Refusals = {
  "no-such-number": "Choose a number from 1 to 5.",
};
