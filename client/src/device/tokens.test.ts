import assert from "node:assert/strict";
import { test } from "node:test";
import { remember, token } from "../connection/memory";
import { become, earlierTokens, tokenIn } from "./tokens";

const [A, B, C] = ["a".repeat(40), "b".repeat(40), "c".repeat(40)];

test("a link is read as people paste it", () => {
  for (const pasted of [
    `http://192.168.1.23:8000/#device/${A}`,
    ` My link: <https://example.org/games/#device/${A}>.\n`,
    `https://example.org/%23device/${A}`,
    `#device/${A}`,
  ]) {
    assert.equal(tokenIn(pasted), A);
  }
  for (const pasted of ["http://example.org/#KMRT", "#device/cut-short", `#decks/1/${A}`]) {
    assert.equal(tokenIn(pasted), undefined);
  }
});

test("switching loses no device and lists none twice, from the first stored format on", () => {
  remember("token", A);
  remember("earlier-tokens-1", `${B} ${C}`);
  become(C, { keep: true });
  become(C, { keep: true });
  assert.deepEqual([token(), ...earlierTokens()], [C, A, B]);
  become(B, { keep: false });
  assert.deepEqual([token(), ...earlierTokens()], [B, A]);
});
