import { expect } from "vitest";
import { jsonl } from "../api/scratch.ts";
import { review, test } from "./fixture.ts";
import * as steps from "./steps.ts";

const textOf = (i) => `Day ${i}: has fever and gout.`;

async function mark(app, note, layer, words) {
  const { text } = await app.call("notes.read", { id: note });
  const add = words.map((word) => {
    return {
      start: text.indexOf(word),
      end: text.indexOf(word) + word.length,
      category: "disease",
    };
  });
  await app.call("drafts.edit", { note, layer, add, done: true });
}

test("reviewing and retraining draw a curve on a blind sample", async ({ app, file }) => {
  const { page } = app;
  const notes = Array.from({ length: 12 }, (_, i) => ({ text: textOf(i) }));
  await steps.createProject(app, file("ward.chartmark"), "correct horse", "Annotator A");
  await steps.importNotes(app, file("notes.jsonl", jsonl(notes)));
  await app.go("Teach");
  expect(await app.button("Retrain").isDisabled()).toBe(true);
  await app.button("Draw a blind sample").click();
  await app.dialog.getByLabel("Number of notes").fill("4");
  await app.submit("Draw the sample");
  await page.getByRole("article").waitFor();
  const [sample] = await app.call("layers.list", {});
  const drawn = (await app.call("drafts.list", { layer: sample.id })).map(({ note }) => note);
  for (const note of drawn) await mark(app, note, sample.id, ["fever", "gout"]);
  const rest = (await app.call("notes.list", {})).items.filter(({ id }) => !drawn.includes(id));

  await app.go("Teach");
  await page.getByText("Blind sample: 4 of 4 annotated").waitFor();
  await page.getByText("Recipe and term list").click();
  await app.choose("Recipe", "dictionary");
  for (const [round, word] of ["fever", "gout"].entries()) {
    await mark(app, rest[round].id, undefined, round === 0 ? [word] : ["fever", word]);
    await page
      .getByText(/^\d notes? reviewed/)
      .filter({ hasText: `${round + 1}` })
      .waitFor();
    await app.button("Retrain").click();
    await app.outcome(/is ready/);
  }
  // The first model knows one word of the two, and so has an F1 of two thirds.
  await expect
    .poll(async () => (await app.rows("F1 against")).map(([, at, f1]) => [at, parseFloat(f1)]), {
      timeout: 20_000,
    })
    .toEqual([
      ["2", 1],
      ["1", 0.667],
    ]);
  await page.getByText("Annotated without suggestions").waitFor();
  await page.getByText("6 notes to review").waitFor();
  await review(app, "teach");

  const queue = page.getByRole("list", { name: "Review queue" }).getByRole("button");
  const [day] = /Day \d+:/.exec(await queue.first().innerText());
  await app.button("Start reviewing").click();
  await page.getByRole("article").filter({ hasText: day }).waitFor();
  await app.button("Done").click();
  await app.go("Teach");
  await page.getByText("5 notes to review").waitFor();
  await page.getByText("Pre-filled by “Annotator A · 2”").waitFor();
});
