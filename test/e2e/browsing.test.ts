import { expect } from "vitest";
import { jsonl } from "../api/scratch.ts";
import { review, test } from "./fixture.ts";
import * as steps from "./steps.ts";

const KNOWN = { fever: "disorder", cough: "symptom", aspirin: "drug" };

function noteOf(id, patient, date, text) {
  const label = Object.entries(KNOWN)
    .filter(([word]) => text.includes(word))
    .map(([word, category]) => [text.indexOf(word), text.indexOf(word) + word.length, category]);
  return { id, text, label, meta: { patient, date } };
}

const NOTES = [
  noteOf("late", "P-1", "2024-03-01", "No fever today. Still has a cough."),
  noteOf("early", "P-1", "2024-01-15", "Has a fever and a cough. Takes aspirin."),
  noteOf("other", "P-2", "2024-02-01", "Denies fever."),
];

test("entities, categories and patients", async ({ app, file }) => {
  const { page } = app;
  const listed = (name) => async () =>
    (await page.getByRole("listbox", { name }).getByRole("option").allInnerTexts()).map((row) =>
      row.replaceAll(/\s+/g, " "),
    );
  await steps.createProject(app, file("ward.chartmark"), "correct horse");
  await steps.importNotes(app, file("ward.jsonl", jsonl(NOTES)));

  await app.go("Entities");
  await app.button("Find negations").click();
  await app.outcome(/cues/);
  await expect
    .poll(listed("Mentions"))
    .toEqual(["cough 2 symptom", "aspirin 1 drug", "fever 1 disorder 2 negated"]);
  await page.getByRole("listbox").press("End");
  const contexts = page.getByRole("list", { name: "In context" }).getByRole("button");
  await expect
    .poll(() => contexts.allInnerTexts())
    .toEqual([expect.stringContaining("Has a fever")]);
  await page.getByRole("radio", { name: "Negated" }).check();
  await contexts.filter({ hasText: "Denies fever" }).waitFor();
  await review(app, "entities");
  await contexts.filter({ hasText: "Denies fever" }).click();
  await page.getByRole("article").filter({ hasText: "Denies fever" }).waitFor();
  await app.go("Entities");
  await app.choose("Count", "Negated");
  await expect.poll(listed("Mentions")).toEqual(["fever 2 disorder 1 affirmed"]);
  await app.choose("Count", "Every mention");
  await page.getByRole("searchbox").fill("SPIR");
  await expect.poll(listed("Mentions")).toEqual(["aspirin 1 drug 1 affirmed"]);

  await page.getByRole("radio", { name: "Categories" }).check();
  const counted = async () => (await app.rows("Categories")).map((row) => row.slice(0, 2).join());
  await app.button("Rename", page.getByRole("row", { name: /^drug/ })).click();
  await page.keyboard.type("medicine");
  await app.submit("Rename");
  await app.button("Merge", page.getByRole("row", { name: /^symptom/ })).click();
  await app.choose("Into", "disorder");
  await app.submit("Merge");
  await expect.poll(counted).toEqual(["disorder,5", "medicine,1"]);
  await app.button("Undo").click();
  await expect.poll(counted).toContain("symptom,2");
  const colours = page.getByRole("radiogroup", { name: "Colour of medicine" });
  await colours.getByRole("radio", { name: "Purple" }).check();
  await review(app, "categories");

  const [gold] = await app.call("layers.list", {});
  await app.call("models.train", { recipe: "dictionary", name: "Ward", gold: gold.id });
  await app.go("Patients");
  const visits = page.getByRole("list", { name: "Notes in date order" }).getByRole("listitem");
  await expect
    .poll(async () => (await visits.allInnerTexts()).join().replaceAll(/\s+/g, " "))
    .toMatch(/^2024-01-15 .* Affirmed fever .*,2024-03-01 .* Affirmed cough symptom Negated fever/);
  expect(await app.button("aspirin").getAttribute("style")).toContain("#9333c9");
  await review(app, "patients");
  await app.button("aspirin").click();
  await page.getByRole("article").filter({ hasText: "Takes aspirin" }).waitFor();
  await app.go("Patients");
  await app.button("Delete patient").click();
  expect(await app.dialog.getByRole("listitem").innerText()).toMatch(/^Ward .*trained on it/);
  await review(app, "erase");
  await app.submit("Delete");
  expect(await app.outcome(/Deleted/)).toBe("Deleted 2 notes. Traces may remain in: Ward.");
  await expect.poll(listed("Patients")).toEqual(["P-2 1 note 2024-02-01"]);

  await app.speak("zh");
  await app.button("患者").click();
  await page.getByRole("term").filter({ hasText: "否定" }).waitFor();
});
