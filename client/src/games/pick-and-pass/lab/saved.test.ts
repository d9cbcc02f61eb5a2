import assert from "node:assert/strict";
import { test } from "node:test";
import { remember } from "../../../connection/memory";
import { blobOf, recallFile, recallWish, toBase64 } from "./saved";

const WISH_1 =
  '{"format":1,"wish":{"variant":{"players":2,"colours":null,"numbers":6,"hand-size":5,' +
  '"run-length":3,"colour-points":1,"run-points":2,"runs":"one-colour","direction":"left"},' +
  '"bots":["expert","random"],"games":500,"seed":7}}';
const FILE_1 = '{"format":1,"file":{"name":"a.md","title":"Café","base64":"IyBDYWbp"}}';

test("entries in format 1 are still read", async () => {
  remember("lab", WISH_1);
  remember("lab-file", FILE_1);
  assert.equal(recallWish()?.variant["hand-size"], 5);
  assert.deepEqual(recallWish()?.bots, ["expert", "random"]);
  const file = recallFile();
  assert.ok(file);
  const bytes = await blobOf(file).arrayBuffer();
  assert.deepEqual([...new Uint8Array(bytes)], [35, 32, 67, 97, 102, 0xe9]);
  assert.equal(toBase64(bytes), file.base64);
});

test("a damaged or newer entry is passed over", () => {
  for (const entry of ["", "{", "null", '{"format":1}', WISH_1.replace(":1,", ":2,")]) {
    remember("lab", entry);
    assert.equal(recallWish(), null);
  }
});
