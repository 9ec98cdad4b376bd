import { expect } from "vitest";
import { jsonl } from "../api/scratch.ts";
import { test } from "./fixture.ts";
import { lag } from "./lag.ts";
import { Reading } from "./reading.ts";
import { createProject, importNotes } from "./steps.ts";

// A user who is quicker than the answers.

const LAG_MS = 150;
const notesOf = (...texts) => jsonl(texts.map((text, i) => ({ id: `n${i + 1}`, text })));

async function startWith(app, file, name, notes) {
  await createProject(app, file("ward.chartmark"), "correct horse");
  await importNotes(app, file(name, notes));
}

test("a note opens while the list is changing, and can be left before it has", async ({
  app,
  file,
}) => {
  const reading = new Reading(app);
  await startWith(app, file, "notes.jsonl", notesOf("Has gout.", "Has pain.", "Has fever."));
  await reading.rows.last().click();
  await reading.opened("n3");
  await lag(app, LAG_MS);
  await reading.search.fill("has");
  await reading.rows.nth(1).click();
  await reading.opened("n2");

  await app.go("Patients");
  await app.go("Notes");
  await app.go("Terms");
  // Answers come in order, so those that the Notes screen waited for are in after these.
  for (let round = 0; round < 4; round++) await app.call("project.current", {});
  expect(await app.page.getByRole("alert").allInnerTexts()).toEqual([]);
});

test("keys and clicks that run ahead reach only the note and the dialog they were meant for", async ({
  app,
  file,
}) => {
  const reading = new Reading(app);
  await startWith(app, file, "notes.jsonl", notesOf("Gout and pain.", "Has fever.", "Has none."));
  await app.call("categories.set", { name: "disorder" });
  await app.button("disorder").waitFor();
  await lag(app, LAG_MS);
  await reading.press("ArrowRight 1 ArrowRight ArrowRight c p a i n Enter");
  await expect.poll(() => reading.spans()).toEqual(["Gout disorder", "pain pain"]);

  // Twice: the second time when the list has moved on, and the reader has not.
  await app.button("Done").evaluate((button: HTMLElement) => {
    const moved = new MutationObserver(() => (moved.disconnect(), button.click()));
    const list = document.querySelector("[role=listbox]");
    moved.observe(list, { attributeFilter: ["aria-activedescendant"] });
    button.click();
  });
  await reading.opened("n2");
  await reading.press("j");
  await reading.opened("n3");
  expect((await app.call("layers.own", {})).notes).toBe(1);
});

test("what is deleted is what the question named", async ({ app, file }) => {
  await startWith(app, file, "old.jsonl", notesOf("Has gout."));
  await app.drop(file("new.jsonl", notesOf("Has pain.", "Has fever.")));
  await app.button("Import", app.dialog).click({ trial: true });
  await lag(app, 4 * LAG_MS);
  await app.submit("Import");
  await app.button("Delete this source").click();
  await app.dialog.getByRole("heading", { name: /old/ }).waitFor();
  await app.page.getByText("Has pain.").first().waitFor();
  await app.submit("Delete");
  const names = async () => (await app.call("sources.list", {})).map(({ name }) => name);
  await expect.poll(names).toEqual(["new"]);
});

test("a choice made straight after an undo keeps what the annotators agree on", async ({
  app,
  file,
}) => {
  await startWith(app, file, "notes.jsonl", notesOf("Has gout and pain."));
  const [gout, pain] = [4, 13].map((start) => ({ start, end: start + 4, category: "disorder" }));
  for (const [name, add] of Object.entries({ A: [gout, pain], B: [gout] })) {
    const { id } = await app.call("layers.create", { name });
    await app.call("drafts.edit", { layer: id, note: 1, add, done: true });
  }
  await app.go("Annotators");
  await app.button("Settle differences").click();
  await app.submit("Start");
  await app.page.getByText("1 to decide").waitFor();
  await lag(app, LAG_MS);
  await app.menu("undo");
  await new Reading(app).press("1 Enter");
  await app.outcome(/Every difference is settled/);
  const gold = (await app.call("layers.list", {})).at(-1);
  expect(await app.call("drafts.read", { layer: gold.id, note: 1 })).toMatchObject({
    spans: expect.arrayContaining([expect.objectContaining(gout)]),
    done: true,
  });
});
