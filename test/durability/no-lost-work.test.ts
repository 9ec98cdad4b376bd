import { rmSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { scratch } from "../api/scratch.ts";
import { ACTIVITY_NAMES } from "./activities.ts";
import { fillDisk } from "./full-disk.ts";
import { killRepeatedly } from "./kills.ts";
import { CHECKOUT } from "./server.ts";
import { Subject } from "./subject.ts";

const file = scratch();
const posix = process.platform !== "win32";

test.runIf(posix)("a kill in any activity loses nothing that was acknowledged", async () => {
  const kills = await killRepeatedly(CHECKOUT, ACTIVITY_NAMES.length, 1);
  expect(kills.map(({ activity }) => activity)).toEqual(ACTIVITY_NAMES);
  expect(kills.some(({ edits }) => edits > 0)).toBe(true);
});

test.runIf(process.platform === "linux")("nor does a full disk", async () => {
  const { fills } = await fillDisk(CHECKOUT, ["import", "passphrase change"], 1);
  const codes = fills.flatMap((fill) => fill.codes);
  expect(codes.length).toBeGreaterThanOrEqual(2);
  for (const code of codes) expect(code).toMatch(/^disk-(full|error)$/);
});

test.runIf(posix)("the check notices an edit that is lost", async () => {
  const subject = new Subject(CHECKOUT, file(), file(), 1);
  onTestFinished(() => subject.server.close());
  await subject.create();
  await subject.reopenAndCheck();
  await subject.edit(subject.random);
  subject.server.kill("all");
  await subject.server.close();
  rmSync(`${subject.path}-wal`);
  await expect(subject.reopenAndCheck()).rejects.toThrow(/is "", not/);
});
