import { expect, test } from "vitest";
import { ACTIVITY_NAMES } from "../durability/activities.ts";
import { fillDisk } from "../durability/full-disk.ts";
import { killRepeatedly } from "../durability/kills.ts";
import { packagedBuild } from "../durability/server.ts";
import { noPackage, packaged } from "./needs.ts";

test("a kill in any activity loses nothing that was acknowledged", async ({ skip }) => {
  skip(noPackage !== "", noPackage);
  skip(process.platform === "win32", "needs process groups");
  const build = packagedBuild(packaged.app, packaged.resources);
  const kills = await killRepeatedly(build, ACTIVITY_NAMES.length, 1);
  expect(kills.map(({ activity }) => activity)).toEqual(ACTIVITY_NAMES);
  expect(kills.some(({ edits }) => edits > 0)).toBe(true);
});

test("nor does a full disk", async ({ skip }) => {
  skip(noPackage !== "", noPackage);
  skip(process.platform !== "linux", "needs Linux");
  const build = packagedBuild(packaged.app, packaged.resources);
  const { fills } = await fillDisk(build, ["import", "passphrase change"], 1);
  const codes = fills.flatMap((fill) => fill.codes);
  expect(codes.length).toBeGreaterThanOrEqual(2);
  for (const code of codes) expect(code).toMatch(/^disk-(full|error)$/);
});
