import assert from "node:assert/strict";
import { test } from "node:test";
import { remember } from "../../connection/memory";
import { bringFace } from "./kept";

const FORMAT_1 =
  '{"format":1,"name":"Bo","portrait":{"material":"clay","edits":[[16,0,500,500,745,500]]},"rooms":["KMRT"]}';

async function offered(room: string, name: string, allowed = true) {
  let material: string | undefined;
  await bringFace(room, name, async (portrait) => {
    material = portrait.material;
    return allowed;
  });
  return material;
}

test("a face follows its maker's name from room to room, until it is reset", async () => {
  remember("face", FORMAT_1);
  assert.equal(await offered("BCDF", "Ann"), undefined);
  assert.equal(await offered("BCDF", "Bo", false), "clay");
  assert.equal(await offered("BCDF", "Bo"), "clay");
  assert.equal(await offered("BCDF", "Bo"), undefined);
  assert.equal(await offered("GHJK", "Bo"), undefined);
});

test("a reset in an earlier room holds", async () => {
  remember("face", FORMAT_1);
  assert.equal(await offered("BCDF", "Bo"), "clay");
  assert.equal(await offered("KMRT", "Bo"), undefined);
});

test("what cannot be read is no face", async () => {
  for (const stored of ["", "{", FORMAT_1.replace(":1,", ":2,")]) {
    remember("face", stored);
    assert.equal(await offered("BCDF", "Bo"), undefined);
  }
});
