import { spawnSync } from "node:child_process";
import { join, relative } from "node:path";
import { afterAll, beforeEach, expect, test } from "vitest";
import { useOwnDisplay } from "../e2e/display.ts";
import { noKeyboard, noSeal, noWindow, packaged } from "./needs.ts";
import { Room, sealed } from "./room.ts";
import { filesWritten, networkAttempts } from "./trace.ts";

const room = new Room();
const missing = noWindow || noSeal || noKeyboard;

useOwnDisplay();
beforeEach(({ skip }) => skip(!!missing, missing));
afterAll(() => room.remove());

test("the whole job in the window leaves no plain text at any point", () => {
  const job = [join(import.meta.dirname, "window-job.ts"), room.folder, packaged.driven];
  const [command, ...args] = sealed([process.execPath, ...job]);
  const { env } = room;
  const options = { cwd: room.at("work"), env, encoding: "utf8", timeout: 380_000 } as const;
  const { status, stdout, stderr } = spawnSync(command, args, options);
  expect(status, stderr).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    "normal use": [],
    "a failed import": [],
    "a running training": [],
    "a kill": [],
    "opening again and quitting": [],
  });
});

test("no process tried a connection or a name look-up", () => {
  expect(networkAttempts(room)).toEqual([]);
});

test("no file was written, even briefly, but the profile, the project and what was asked for", () => {
  const written = filesWritten(room).map((path) => relative(room.folder, path));
  expect(written).toContain("work/ward.chartmark");
  // A layer that is sent or received passes through the temporary folder as an encrypted project.
  const expected = /^(home\/(profile|\.cache)|work|exports)\/|^temp\/chartmark-\w+\/layer/;
  expect(written.filter((path) => !expected.test(path))).toEqual([]);
});
