import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect } from "vitest";
import { packagingFlags } from "../../scripts/electron.ts";
import { root } from "../../scripts/run.ts";
import { App } from "./app.ts";
import { test } from "./fixture.ts";
import * as steps from "./steps.ts";
import { bracketLines } from "./synthetic.ts";

test("the packaged app trains, tags and scores", { timeout: 300_000 }, async ({ file, skip }) => {
  skip(!process.env.CI && process.platform !== "linux", "knows only the Linux build's layout");
  const flags = ["--dir", ...packagingFlags(), `--config.directories.output=${file("release")}`];
  await promisify(execFile)(join(root, "node_modules", ".bin", "electron-builder"), flags, {
    cwd: root,
    env: { ...process.env, NO_UPDATE_NOTIFIER: "1" },
  });
  const folder = readdirSync(file("release")).find((name) => name.endsWith("-unpacked"));
  const app = await App.launch(file("."), join(file("release"), folder, "chartmark"));
  try {
    expect(await app.electron.evaluate(({ app }) => app.getAppPath())).toMatch(/app\.asar$/);
    await steps.openDemo(app);
    await app.button("Leave the demo").click();

    await steps.createProject(app, file("ward.chartmark"), "correct horse");
    await steps.importNotes(app, file("train.txt", bracketLines(200, 1)), "Bracket markup");
    // Two threads, so that worker threads too must load ONNX Runtime from the package.
    const settings = { Depth: 1, Width: 24, "Learning rate": 0.02, Epochs: 12, Threads: 2 };
    await steps.trainModel(app, { name: "Tiny", recipe: "char-bilstm", settings });
    await steps.importNotes(app, file("test.txt", bracketLines(20, 2)), "Bracket markup");
    await steps.tagNotes(app, "Tiny", "test");
    expect((await steps.readScores(app)).Total.f1).toBeGreaterThan(0.3);

    // This reads the noun-phrase model in models/.
    await app.choose("Matching", "Adjusted");
    expect((await steps.readScores(app)).Total.support).toBeGreaterThan(0);
    expect(app.faults).toEqual([]);
  } finally {
    await app.close();
  }
});
