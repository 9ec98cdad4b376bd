import { execFileSync, spawnSync } from "node:child_process";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeEach, expect, test } from "vitest";
import { root } from "../../scripts/run.ts";
import { chartmarkIn } from "./commands.ts";
import { mainJob } from "./main-job.ts";
import { Room } from "./room.ts";

const room = new Room();
const prefix = room.at("npm");
const command = join(prefix, "bin", "chartmark");

beforeEach(({ skip }) => skip(process.platform === "win32", "knows only npm's layout on Unix"));
afterAll(() => room.remove());

/** As a user would, without the checkout's settings, which `npm test` hands down. */
function npm(cwd, ...args) {
  const own = ([name]) => !/onnxruntime|^npm_(package|lifecycle|config_(.*_)?prefix)/i.test(name);
  const env = Object.fromEntries(Object.entries(process.env).filter(own));
  return execFileSync("npm", args, { cwd, env, encoding: "utf8", stdio: "pipe" });
}

function tarball() {
  const name = npm(root, "pack", "--pack-destination", room.folder).trim().split("\n").at(-1);
  return room.at(name);
}

// A git URL takes a minute more, since npm first installs all the build tools in a clone.
const source = process.env.CHARTMARK_GIT_URL;

test("it installs outside the checkout with no download script, and runs the main job", () => {
  const quickly = ["--prefer-offline", "--no-audit", "--no-fund"];
  npm(room.folder, "install", "--global", "--prefix", prefix, ...quickly, source ?? tarball());
  const runtime = join(prefix, "lib/node_modules/chartmark/node_modules/onnxruntime-node");
  expect(JSON.parse(readFileSync(join(runtime, "package.json"), "utf8")).scripts).toBeUndefined();
  expect(globSync("bin/*/*/*", { cwd: runtime })).toHaveLength(1);
  mainJob(
    chartmarkIn(room, () => [command]),
    room,
  );
});

test("it says when Node is too old", () => {
  const older = `data:text/javascript,Object.defineProperty(process.versions,"node",{value:"20.1.0"})`;
  const { status, stderr } = spawnSync(process.execPath, ["--import", older, command, "demo"]);
  expect([status, String(stderr)]).toEqual([1, expect.stringMatching(/needs Node 24.*20\.1\.0/)]);
});
