import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { jsonl } from "../api/scratch.ts";
import { review, test } from "./fixture.ts";
import * as steps from "./steps.ts";

const TEXTS = [
  "Severe headache, and a cough. Takes aspirin.",
  "Has gout.",
  "Has asthma.",
  "No fever.",
];
const NOTES = jsonl(TEXTS.map((text, i) => ({ id: `n${i}`, text })));

/** Reviews the notes in order, as the person who unlocked the project. */
async function annotate(app, mentions, qualifiers?) {
  const { items } = await app.call("notes.list", {});
  for (const [at, words] of mentions.entries()) {
    const add = words.map((word) => {
      const start = TEXTS[at].indexOf(word);
      return {
        start,
        end: start + word.length,
        qualifiers,
        category: word === "aspirin" ? "drug" : "disorder",
      };
    });
    await app.call("drafts.edit", { note: items[at].id, add, done: true });
  }
}

test("a layer is sent, compared and settled, and the log tells of it", async ({ app, file }) => {
  const { page } = app;
  await steps.createProject(app, file("b.chartmark"), "correct horse", "Annotator B");
  await steps.importNotes(app, file("notes.jsonl", NOTES));
  await annotate(app, [["headache", "cough", "aspirin"], ["gout"], [], ["fever"]], {});
  await app.go("Annotators");
  await app.button("Send Annotator B").click();
  await app.dialog.getByLabel("Passphrase of the file").fill("battery staple");
  await app.dialog.getByLabel("Repeat").fill("battery staple");
  await app.willPick(file("b.cmlayer"));
  await app.submit("Save…");
  await app.outcome(/Saved b.cmlayer, with 4 notes/);
  expect(readFileSync(file("b.cmlayer"), "latin1")).not.toContain("headache");

  await app.menu("lock");
  await steps.createProject(app, file("a.chartmark"), "correct horse", "Annotator A");
  await steps.importNotes(app, file("notes.jsonl"));
  await annotate(app, [["Severe headache", "aspirin"], ["gout"], ["asthma"], ["fever"]]);
  await app.go("Annotators");
  await app.willPick(file("b.cmlayer"));
  await app.button("Receive a layer").click();
  await app.dialog.getByLabel("Passphrase").fill("not this one");
  await page.keyboard.press("Enter");
  await app.dialog.getByRole("alert").waitFor();
  await app.dialog.getByLabel("Passphrase").fill("battery staple");
  await app.submit("Receive");
  await app.outcome(/Received “Annotator B”: 4 notes reviewed, 0 new/);
  expect((await app.rows("Agreement")).map((row) => row.slice(0, 5).join())).toEqual([
    "disorder,4,4,2,0.500",
    "drug,1,1,1,1.000",
    "Total,5,5,3,0.600",
  ]);
  await review(app, "annotators");

  await app.button("Settle differences").click();
  await app.submit("Start");
  await page.getByText("2 to decide").waitFor();
  await page.keyboard.press("1");
  await page.getByText("1 to decide").waitFor();
  await app.menu("undo");
  await page.getByText("2 to decide").waitFor();
  // This undoes the copying of what they agree on, which the next choice and sitting bring back.
  await app.menu("undo");
  await app.outcome(/settling/);
  await page.keyboard.press("1");
  await page.getByText("1 to decide").waitFor();
  await app.button("Back to the annotators").click();
  await app.button("Settle differences").click();
  await app.submit("Start");
  await app.button("Edit the gold").click();
  await page.getByRole("row", { name: "Severe headache" }).waitFor();
  await app.go("Annotators");
  await page.getByText("1 to decide").waitFor();
  await review(app, "settle");
  await page.keyboard.press("2");
  await page.keyboard.press("Enter");
  await page.getByRole("radio", { name: "Annotator A: asthma (disorder)" }).check();
  await page.getByRole("radio", { name: "Annotator B: No span" }).check();
  await app.button("Done, next").click();
  await page.getByRole("radio", { name: "Annotator A: fever (disorder · Negated)" }).check();
  await page.getByRole("radio", { name: "Annotator B: fever (disorder)" }).check();
  await page.keyboard.press("Enter");
  await app.outcome(/Every difference is settled/);
  const gold = (await app.call("layers.list", {})).find(({ kind }) => kind === "gold");
  const { items } = await app.call("mentions.list", { layer: gold.id, qualifier: "affirmed" });
  expect(gold.notes).toBe(4);
  expect(items.map(({ mention }) => mention.toLowerCase()).sort()).toEqual([
    "aspirin",
    "cough",
    "fever",
    "gout",
    "severe headache",
  ]);

  await app.go("Evaluate");
  await app.choose("Gold", /^Annotator A/);
  await app.choose("Model", "english");
  await app.button("Run the evaluation").click();
  expect(await steps.readScores(app)).toMatchObject({ Total: { support: 5 } });

  await app.go("Audit log");
  await app.willPick(file("log.csv"));
  await app.button("Export as CSV").click();
  await app.outcome(/Saved/);
  expect(readFileSync(file("log.csv"), "utf8")).toContain("Annotator A");
  await review(app, "audit");
  await app.choose("Action", "Imported");
  await expect
    .poll(async () => (await app.rows("Audit log")).map((row) => row.slice(1, 4).join()))
    .toEqual(["Annotator A,Imported,Layer Annotator B", "Annotator A,Imported,Source notes"]);
});
