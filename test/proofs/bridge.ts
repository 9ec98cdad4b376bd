import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import type { Reply } from "../../main/jobs/failure.ts";
import type { App } from "../e2e/app.ts";

/** Makes any call, valid or not, as a script that ran in the page could. */
export async function replyTo(app: App, name: unknown, args: unknown): Promise<Reply<unknown>> {
  const request = `chartmark.call(${JSON.stringify(name)}, ${JSON.stringify(args)})`;
  return JSON.parse(await app.page.evaluate(request));
}

/** Has the user pick a path in a dialog, which lets the page name it. */
export async function pick(app: App, dialog: "open" | "save", path: string): Promise<string> {
  await app.willPick(path);
  const args = dialog === "open" ? { pick: "file" } : { name: "Any" };
  assert("value" in (await replyTo(app, dialog, { title: "Pick", ...args })));
  return path;
}

/** The names of the notes that hold the text. */
export async function search(app: App, text: string): Promise<string[]> {
  const { items, searching } = await app.call("notes.list", { text });
  return searching ? search(app, text) : items.map(({ name }) => name);
}

/** Opens every screen in turn, and waits until what it asked for has come. */
export async function* everyScreen(app: App): AsyncGenerator<string> {
  const screens = app.page.getByRole("navigation", { name: "Screens" }).getByRole("button");
  assert((await screens.count()) >= 5);
  for (const button of await screens.all()) {
    await button.click();
    // A screen may ask again when it has its first answer.
    for (let round = 0; round < 3; round++) {
      while ((await app.call("jobs.list", {})).length > 0) await setTimeout(100);
    }
    yield await button.innerText();
  }
}
