import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { listPackage } from "@electron/asar";
import { FuseV1Options, getCurrentFuseWire } from "@electron/fuses";
import { chromium } from "playwright-core";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { bundledModels } from "../../main/workflows/bundled.ts";
import manifest from "../../package.json" with { type: "json" };
import { electronFlags } from "../../scripts/electron.ts";
import { noPackage, noWindow, packaged } from "./needs.ts";
import { Room } from "./room.ts";

beforeEach(({ skip }) => skip(!!noPackage, noPackage));

const read = (name) => readFileSync(join(packaged.resources, name), "utf8");

test("the fuses are set", async () => {
  const wire = await getCurrentFuseWire(packaged.app);
  const isOn = (name) => String.fromCharCode(wire[FuseV1Options[name]]) === "1";
  const on = ["RunAsNode", "EnableEmbeddedAsarIntegrityValidation", "OnlyLoadAppFromAsar"];
  const off = [
    "EnableNodeOptionsEnvironmentVariable",
    "EnableNodeCliInspectArguments",
    "GrantFileProtocolExtraPrivileges",
  ];
  expect([...on, ...off].filter(isOn)).toEqual(on);
});

test("it holds no source of ours, and only this platform's binaries", () => {
  const paths = listPackage(join(packaged.resources, "app.asar"), { isPack: false }).map((path) =>
    path.replaceAll("\\", "/"),
  );
  const top = new Set(paths.map((path) => path.split("/")[1]));
  expect(top).toEqual(new Set(["dist", "models", "node_modules", "package.json", "resources"]));
  const binaries = paths.filter((path) => /\.(node|dll|dylib|exe|so(\.\d+)*)$/.test(path));
  const own = new RegExp(`\\b${process.platform}[-/]${process.arch}\\b(?!-musl)`);
  expect(binaries.filter((path) => !own.test(path))).toEqual([]);
  expect(binaries.filter((path) => path.endsWith(".node"))).toHaveLength(3);
});

test.runIf(process.platform === "win32")("ONNX Runtime has the VC++ runtime beside it", () => {
  const folder = `app.asar.unpacked/node_modules/onnxruntime-node/bin/napi-v6/win32/${process.arch}`;
  const needed = [
    "msvcp140",
    "msvcp140_1",
    "msvcp140_atomic_wait",
    "vcruntime140",
    "vcruntime140_1",
  ];
  const isThere = (name) => existsSync(join(packaged.resources, folder, `${name}.dll`));
  expect(needed.filter(isThere)).toEqual(needed);
});

test("the bill of materials and the licences name all that it holds", () => {
  const { components } = JSON.parse(read("sbom.cdx.json"));
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: "1" };
  const electron = execFileSync(packaged.app, ["-p", "process.versions.electron"], { env });
  expect(components[0].purl).toBe(`pkg:npm/electron@${String(electron).trim()}`);

  const dependencies = Object.entries(manifest.dependencies).map(
    ([name, version]) => /^npm:(.+)@/.exec(version)?.[1] ?? name,
  );
  const names = components.slice(1).map(({ name }) => name);
  const inPage = ["svelte", "@fontsource-variable/inter"];
  expect(names).toEqual(
    expect.arrayContaining([...dependencies, ...inPage, ...bundledModels().keys()]),
  );
  expect(names).not.toContain("vitest");
  const titles = read("third-party-licences.txt").match(/(?<=^={79}\n).*/gm);
  expect(names.filter((name) => !titles.some((title) => title.includes(name)))).toEqual([]);
});

test("the app, exactly as it is shipped, opens the demo", async ({ skip }) => {
  skip(!!noWindow, noWindow);
  const room = new Room();
  const flags = ["--remote-debugging-port=0", `--user-data-dir=${room.at("home")}`, "--lang=en-US"];
  const app = spawn(packaged.app, [...flags, ...electronFlags]);
  const gone = once(app, "exit");
  onTestFinished(async () => {
    app.kill();
    await gone;
    room.remove();
  });
  let address;
  for await (const line of createInterface(app.stderr)) {
    if ((address = /ws:\S+/.exec(line)?.[0])) break;
  }
  app.stderr.resume();
  const [context] = (await chromium.connectOverCDP(address)).contexts();
  const page = context.pages()[0] ?? (await context.waitForEvent("page"));
  await page.getByRole("button", { name: /^Try the demo/ }).click();
  const note = page.getByRole("article");
  await note.waitFor({ timeout: 90_000 });
  expect((await note.innerText()).length).toBeGreaterThan(50);
});
