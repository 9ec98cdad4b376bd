import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { calls } from "../../main/api/calls.ts";
import * as shapes from "../../main/api/calls/shapes.ts";
import { root } from "../../scripts/run.ts";
import { jsonl } from "../api/scratch.ts";
import { App } from "../e2e/app.ts";
import { useOwnDisplay } from "../e2e/display.ts";
import * as steps from "../e2e/steps.ts";
import { everyScreen, pick, replyTo, search } from "./bridge.ts";
import { noWindow, packaged } from "./needs.ts";
import { input, PASSPHRASE } from "./notes.ts";
import { Room } from "./room.ts";

const missing = noWindow || (packaged.driven ? "" : "drives only the Linux build");
const room = new Room();
let app: App;

useOwnDisplay();
beforeEach(({ skip }) => skip(!!missing, missing));
beforeAll(async () => {
  if (missing) return;
  app = await App.launch(room.at("home"), packaged.driven);
  await steps.createProject(app, room.at("work", "ward.chartmark"), PASSPHRASE);
});
afterAll(async () => {
  await app?.close();
  room.remove();
});

const codeOf = async (name, args) => (await replyTo(app, name, args)).failure?.code;

const HTML = `<img id=injected src=x onerror="document.title='ran'">`;
const SQL = `'); DROP TABLE notes; --`;
const SYNTAX = [`" OR "feber`, "NEAR(a b)", "feb*", "text: ^x", "100%", "a_c", "\\d+", "' OR 1=1"];

test("HTML, SQL and search syntax stay text, in notes, categories and file names", async () => {
  const both = HTML + SQL;
  const notes = [
    { id: both, text: both, patient: both, [both]: both, label: [[0, both.length, both]] },
    // What each piece of syntax would find if it were obeyed.
    { id: "plain", text: "feber a b x 1000 abc" },
    ...SYNTAX.map((text, id) => ({ id, text: `Skrev ${text} här` })),
  ];
  await steps.importNotes(app, input(room, `${both}.jsonl`, jsonl(notes)));
  expect((await app.call("sources.list", {}))[0].name).toContain(both);
  await app.call("drafts.markAll", { mention: "Skrev", category: SQL });
  await app.call("categories.rename", { from: SQL, to: `<b id=injected>${SQL}` });
  await app.call("layers.tag", { model: "swedish", name: both });

  for (const [id, text] of SYNTAX.entries()) expect(await search(app, text)).toEqual([`${id}`]);
  expect(await search(app, SQL)).toEqual([both]);
  expect((await app.call("notes.list", { patient: both })).total).toBe(1);
  expect((await app.call("notes.list", { patient: "' OR '1'='1" })).total).toBe(0);

  const showing = [];
  for await (const screen of everyScreen(app)) {
    expect(await app.page.locator("#injected").count(), screen).toBe(0);
    if ((await app.page.locator("main").textContent()).includes(HTML)) showing.push(screen);
  }
  expect(showing.join()).toMatch(/Notes.*Evaluate/s);
  expect(await app.page.title()).not.toBe("ran");
  expect((await app.call("notes.list", {})).total).toBe(notes.length);
  expect(app.faults).toEqual([]);
});

test("the page has no Node, and every call refuses what its table does not name", async () => {
  const reach = "[Object.keys(chartmark), typeof require, typeof process]";
  expect(await app.page.evaluate(reach)).toEqual([["call", "subscribe"], "undefined", "undefined"]);
  for (const name of ["constructor", "__proto__", "close", 7]) {
    expect(await codeOf(name, {})).toBe("bad-call");
  }
  for (const name of Object.keys(calls)) {
    expect(await codeOf(name, { unknown: true }), name).toBe("bad-call");
  }
});

/** The simplest valid arguments, with `path` wherever a file is named. */
function argumentsFor({ args, paths }, path) {
  const valueFor = (key, schema) => {
    const plain = [undefined, 1, "jsonl", ...(schema.options ?? []), [1], ["x"]];
    return (key in paths ? [path, [path]] : plain).find((one) => schema.safeParse(one).success);
  };
  return Object.fromEntries(
    Object.entries(args.shape).map(([k, schema]) => [k, valueFor(k, schema)]),
  );
}

test("no call reaches a path that the user did not pick", async () => {
  const secret = input(room, "unpicked.txt", "Feber.");
  for (const [name, call] of Object.entries(calls)) {
    const named = Object.entries(call.args.shape)
      .filter(([key, schema]) => /path/i.test(key) || [shapes.path, shapes.paths].includes(schema))
      .map(([key]) => key);
    expect(Object.keys(call.paths).sort(), name).toEqual(named.sort());
    if (named.length === 0) continue;
    expect.soft(await codeOf(name, argumentsFor(call, secret)), name).toBe("path-not-picked");
  }

  const folder = await pick(app, "open", room.at("exports"));
  const around = secret.replace(room.folder, `${folder}/..`);
  expect(await codeOf("sources.import", { paths: [around] })).toBe("path-not-picked");
  // A model is named by a string, which must not be taken for a path.
  const model = join(root, "models", "english.cmodel");
  expect(await codeOf("layers.tag", { model })).toBe("not-found");

  await pick(app, "open", secret);
  expect(await codeOf("sources.inspect", { paths: [secret] })).toBeUndefined();
  expect(await codeOf("audit.export", { path: secret, overwrite: true })).toBe("path-not-picked");
  expect([readFileSync(secret, "utf8"), readdirSync(folder)]).toEqual(["Feber.", []]);

  const fetched = (url) =>
    fetch(url).then(
      ({ ok }) => ok,
      () => false,
    );
  expect(await app.page.evaluate(fetched, `file://${secret}`)).toBe(false);
});
