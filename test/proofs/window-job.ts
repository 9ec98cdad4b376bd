// The whole job in the packaged window. Playwright reaches the app over loopback, so this script
// runs inside the namespace with it; only the app is traced. It prints what each search found.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { App } from "../e2e/app.ts";
import * as steps from "../e2e/steps.ts";
import { pick, replyTo } from "./bridge.ts";
import { brokenNotes, input, NEW_PASSPHRASE, PASSPHRASE } from "./notes.ts";
import { Room } from "./room.ts";
import { IN_NAME, plainText, processesOf } from "./search.ts";
import { traced } from "./trace.ts";
import { exchangeFormats, searchAndCorrect, shareAndBackUp, trainAndScore } from "./window-work.ts";

const [folder, executable] = process.argv.slice(2);
const room = new Room(folder);
const project = room.at("work", "ward.chartmark");
const found: Record<string, string[]> = {};
let group: number | undefined;
process.once("exit", () => group && processesOf(group).length && process.kill(-group, "SIGKILL"));

async function until(isDone: () => unknown): Promise<unknown> {
  for (const end = Date.now() + 60_000; Date.now() < end; await setTimeout(100)) {
    const result = await isDone();
    if (result) return result;
  }
  throw new Error(`Still waiting for ${String(isDone)}`);
}

async function launch(): Promise<App> {
  const script = room.at("trace", "start");
  const words = traced(room, [executable]).map((word) => `'${word}'`);
  writeFileSync(script, `#!/bin/sh\nexec ${words.join(" ")} "$@"\n`, { mode: 0o755 });
  const app = await App.launch(room.at("home"), script);
  const child = app.electron.process();
  group = child.pid;
  // A desktop keeps what an app prints in the system's journal.
  for (const stream of [child.stdout!, child.stderr!]) {
    stream.on("data", (bytes) => appendFileSync(room.at("logs", "journal"), bytes));
  }
  return app;
}

/** The one dialog that is not faked, since GTK could list what is picked as recently used. */
async function pickInRealDialog(app: App): Promise<void> {
  const xdotool = (...args: string[]): string =>
    execFileSync("xdotool", args, { encoding: "utf8", timeout: 60_000 }).trim();
  const picked = replyTo(app, "save", { title: "Real dialog", name: IN_NAME });
  // Once this is answered, the call before it has left the page.
  await app.call("project.current", {});
  const window = xdotool("search", "--sync", "--onlyvisible", "--name", "^Real dialog$");
  xdotool("windowfocus", "--sync", window);
  const answer = await until(() => {
    xdotool("key", "alt+s");
    return Promise.race([picked, setTimeout(1000)]);
  });
  assert(JSON.stringify(answer).includes(IN_NAME));
}

let app = await launch();
await pickInRealDialog(app);
await steps.createProject(app, project, PASSPHRASE);
for (const work of [trainAndScore, exchangeFormats, searchAndCorrect, shareAndBackUp])
  await work(app, room);
found["normal use"] = plainText(room, group);

const broken = await pick(app, "open", input(room, "broken.jsonl", brokenNotes()));
assert.match(
  JSON.stringify(await replyTo(app, "sources.import", { paths: [broken] })),
  /line 3001/,
);
found["a failed import"] = plainText(room, group);

await steps.fillTrainingForm(app, { name: "Killed", recipe: "char-bilstm" });
await app.submit("Train");
await until(async () => (await app.call("jobs.list", {})).some((job) => job.stage === "training"));
found["a running training"] = plainText(room, group);
assert.deepEqual(app.faults, []);
process.kill(-group!, "SIGKILL");
await until(() => processesOf(group!).length === 0);
found["a kill"] = plainText(room);

app = await launch();
await steps.unlockProject(app, project, NEW_PASSPHRASE);
await app.page.getByRole("article").waitFor();
await app.close();
found["opening again and quitting"] = plainText(room);
console.log(JSON.stringify(found));
