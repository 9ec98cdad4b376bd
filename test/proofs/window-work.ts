import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { App } from "../e2e/app.ts";
import * as steps from "../e2e/steps.ts";
import { everyScreen, pick, search } from "./bridge.ts";
import { DOCUMENT_TEXTS, documentsZip } from "./documents.ts";
import { input, markedGold, NEW_PASSPHRASE, PASSPHRASE } from "./notes.ts";
import type { Room } from "./room.ts";
import { IN_NOTE } from "./search.ts";

// What a user does in the window. Each step checks that it really handled the marker.

export async function trainAndScore(app: App, room: Room): Promise<void> {
  await steps.importNotes(app, input(room, "train.txt", markedGold(150, 1)), "Bracket markup");
  await steps.trainModel(app, { name: "Ward", settings: { Epochs: 6, Threads: 2 } });
  await steps.importNotes(app, input(room, "test.txt", markedGold(30, 2)), "Bracket markup");
  await steps.tagNotes(app, "Ward", "test");
  assert((await steps.readScores(app)).Total.f1 > 0.8);
  await steps.exportLayer(app, room.at("exports", "tagged.conll"));
  assert(readFileSync(room.at("exports", "tagged.conll"), "utf8").includes(IN_NOTE));
  // This reads the noun-phrase model in models/.
  await app.choose("Matching", "Adjusted");
  assert((await steps.readScores(app)).Total.support > 0);
  // Printing takes another Chromium process, which could spool to a file.
  const print = `chartmark.call("pdf", { html: "<p>${IN_NOTE}</p>" })`;
  assert.match(await app.page.evaluate(print), /"JVBER/);
}

export async function exchangeFormats(app: App, room: Room): Promise<void> {
  const bring = async (path: string) =>
    app.call("sources.import", { paths: [await pick(app, "open", path)] });
  assert.equal((await bring(documentsZip(room))).added, DOCUMENT_TEXTS.length);
  const { id: layer } = (await app.call("layers.list", {})).at(-1)!;
  for (const [format, name] of Object.entries({ xlsx: "out.xlsx", brat: "out", bioc: "out.xml" })) {
    const path = await pick(app, "save", room.at("exports", name));
    assert((await app.call("layers.export", { layer, format, path })).notes > 0);
  }
  await bring(room.at("exports", "out"));
}

export async function searchAndCorrect(app: App, room: Room): Promise<void> {
  assert((await search(app, IN_NOTE)).length > 0);
  const marked = await app.call("drafts.markAll", { mention: IN_NOTE, category: IN_NOTE });
  assert(marked.spans > 0);
  await app.call("history.undo", {});
  await app.call("history.redo", {});
  // Typed text passes through Chromium's editor and its undo stack.
  const typedIn = [];
  for await (const screen of everyScreen(app)) {
    const [field] = await app.page.getByRole("searchbox").all();
    await field?.pressSequentially(IN_NOTE);
    if (field) typedIn.push(screen);
  }
  assert.match(typedIn.join(), /Notes/);
  await app.call("audit.export", { path: await pick(app, "save", room.at("exports", "log.csv")) });
}

/** These files are encrypted, so they go where the search looks. */
export async function shareAndBackUp(app: App, room: Room): Promise<void> {
  const { id: layer } = (await app.call("layers.own", {}))!;
  const sent = { path: await pick(app, "save", room.at("work", "sent")), passphrase: PASSPHRASE };
  assert((await app.call("annotators.send", { layer, ...sent })).notes > 0);
  await pick(app, "open", sent.path);
  await app.call("annotators.receive", sent);
  await app.call("project.backUp", { path: await pick(app, "save", room.at("work", "backup")) });
  await app.call("project.changePassphrase", { passphrase: PASSPHRASE, next: NEW_PASSPHRASE });
  assert((await search(app, IN_NOTE)).length > 0);
}
