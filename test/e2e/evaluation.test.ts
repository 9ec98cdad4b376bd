import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { encodeModel } from "../../main/learning/model-file.ts";
import { trainModel } from "../../main/recipes/train.ts";
import { jsonl } from "../api/scratch.ts";
import { review, test } from "./fixture.ts";
import { Reading } from "./reading.ts";
import * as steps from "./steps.ts";

const MARKER = "zqxj";
const DISORDERS = ["fever", "cough", "asthma", "severe headache", "gout"];
const DRUGS = ["aspirin", "insulin", "warfarin"];

function noteOf(i, disorder, drug, [first, second]) {
  const text = `Visit ${i}, by ${MARKER}: has had ${disorder} for a week and takes ${drug} daily.`;
  const spans = [
    [disorder, first],
    [drug, second],
  ].map(([word, category]) => ({
    start: text.indexOf(word),
    end: text.indexOf(word) + word.length,
    category,
  }));
  return { id: `${MARKER}-${i}`, text, spans };
}

/** As a research group would send it: it has other names for the categories, and fewer words. */
async function theirModel() {
  const known = ["fever", "cough", "headache"];
  const gold = known.map((word, i) =>
    noteOf(-i - 1, word, DRUGS[i % 2], ["Disease", "Medication"]),
  );
  const data = { gold, dev: [], terms: [], unlabelled: [] };
  const run = { seed: 1, threads: 1, device: "cpu" as const, report() {} };
  return encodeModel(await trainModel("dictionary", data, {}, run));
}

test("the guided path: gold, model, mapping, errors and a report", async ({ app, file }) => {
  const { page } = app;
  const notes = Array.from({ length: 60 }, (_, i) => {
    const { spans, ...note } = noteOf(i, DISORDERS[i % 5], DRUGS[i % 3], ["disorder", "drug"]);
    const ward = `${MARKER} ${i < 30 ? "east" : i < 54 ? "west" : "north"}`;
    const label = spans.map(({ start, end, category }) => [start, end, category]);
    return { ...note, label, patient: `${MARKER}${i >> 1}`, ward };
  });
  await steps.createProject(app, file(`${MARKER}.chartmark`), "correct horse");
  await app.go("Evaluate");
  await app.willPick(file(`${MARKER}.jsonl`, jsonl(notes)));
  await app.button("Import files").click();
  await app.submit("Import");
  await app.outcome(/Imported/);
  await app.willPick(file(`${MARKER}.cmodel`, await theirModel()));
  await app.button("Add a model file").click();
  await app.outcome(new RegExp(MARKER));
  await page
    .getByRole("row", { name: /^Disease/ })
    .getByText("Likely match")
    .waitFor();
  await review(app, "guide");
  await app.button("Run the evaluation").click();

  expect(await steps.readScores(app)).toMatchObject({
    disorder: { precision: 0.667, recall: 0.4, support: 60 },
    drug: { precision: 1, recall: 0.667, support: 60 },
  });
  await app.choose("Break down by", "ward");
  expect((await app.rows("Scores by ward")).map((row) => row[4])).toEqual(["60", "12", "48"]);
  await review(app, "breakdowns");
  await app.button("Spurious disorder spans: 12").click();
  const examples = app.dialog.getByRole("listitem");
  await examples.first().locator("[data-label='Gold: disorder']").waitFor();
  expect(await examples.count()).toBe(12);
  await review(app, "examples");
  await app.button("Close", app.dialog).click();

  for (const [format, name] of [
    ["HTML", "report.html"],
    ["PDF", "report.pdf"],
  ]) {
    await app.button("Report").click();
    await app.dialog.getByRole("textbox", { name: `${MARKER} east` }).fill("Surgery");
    await app.choose("Format", format);
    expect(await app.button("Save", app.dialog).isDisabled()).toBe(true);
    await app.dialog.getByRole("checkbox").check();
    if (format === "HTML") await review(app, "report");
    await app.willPick(file(name));
    await app.submit("Save…");
    await app.outcome(/Saved/);
  }
  const report = readFileSync(file("report.html"), "utf8");
  expect(report).not.toMatch(new RegExp(`${MARKER}|headache`));
  // The north ward has three patients, so the west is pooled with it.
  for (const part of ["Surgery (30 notes)", "All others (30 notes)", "Classification only"]) {
    expect(report).toContain(part);
  }
  expect(readFileSync(file("report.pdf"), "latin1")).toMatch(/^%PDF[^]*Evaluation report/);
});

test("with no gold, a sample is annotated blind, kept and cross-validated", async ({
  app,
  file,
}) => {
  const { page } = app;
  const notes = Array.from({ length: 9 }, (_, i) => ({
    text: `🙂 Day ${i}:\r\nfever, takes aspirin.`,
  }));
  await steps.createProject(app, file("ward.chartmark"), "correct horse");
  await steps.importNotes(app, file("notes.jsonl", jsonl(notes)));
  const suggestions = await app.call("layers.tag", { model: "english", threads: 1 });
  await page.getByRole("article").getByRole("mark").first().waitFor();
  await app.go("Evaluate");
  await app.button("Annotate a sample").click();
  await app.dialog.getByLabel("Number of notes").fill("6");
  await app.dialog.getByLabel("Categories").fill("disorder, drug");
  await review(app, "sample");
  await app.submit("Draw the sample");

  const reading = new Reading(app);
  async function opened(note) {
    await page.getByText(`${note - 1} of 6 done`).waitFor();
    const row = page
      .getByRole("listbox")
      .getByRole("option")
      .nth(note - 1);
    await reading.opened(await row.locator("bdi").innerText());
  }
  async function mark(word, key) {
    await reading.select(word);
    await page.keyboard.press(key);
    await page.getByRole("row", { name: word }).waitFor();
  }
  for (let note = 1; note <= 5; note++) {
    await opened(note);
    expect(await page.getByRole("mark").count()).toBe(0);
    await mark("fever", "1");
    if (note === 1) {
      await mark("takes", "1");
      await mark("aspirin", "2");
      await page.getByRole("article").getByText("takes").click();
      await page.keyboard.press("Delete");
      await page.getByRole("row", { name: "takes" }).waitFor({ state: "detached" });
      await review(app, "annotate");
    }
    await page.keyboard.press("Enter");
  }
  await opened(6);
  await mark("aspirin", "2");

  await app.menu("lock");
  await steps.unlockProject(app, file("ward.chartmark"), "correct horse");
  await page.getByRole("article").waitFor();
  await app.call("layers.delete", { id: suggestions.id });
  await app.go("Evaluate");
  await app.button("Annotate").click();
  expect((await app.rows("Spans in this note"))[0].slice(0, 2)).toEqual(["aspirin", "drug"]);
  await app.go("Evaluate");
  await app.choose("Recipe", "dictionary");
  await app.button("Cross-validate").click();
  expect(await steps.readScores(app)).toMatchObject({
    disorder: { recall: 1, support: 5 },
    drug: { recall: 0, support: 1 },
  });
});
