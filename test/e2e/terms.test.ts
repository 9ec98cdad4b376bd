import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { jsonl } from "../api/scratch.ts";
import { review, test } from "./fixture.ts";
import { createProject, fillAdvanced, importNotes, tagNotes, trainModel } from "./steps.ts";
import { bracketLines } from "./synthetic.ts";

const PATIENCE = { timeout: 20_000 };
const TAXONOMY = `code\tparent\tname
1\t\tSjukdomar
11\t1\tLuftvägssjukdom
111\t11\tastma
112\t11\thosta
12\t1\tmigrän
2\t\tLäkemedel
21\t2\tinsulin
`;

test("terms from a taxonomy are edited, exported, imported and trained on", async ({
  app,
  file,
}) => {
  const { page, dialog } = app;
  await createProject(app, file("ward.chartmark"), "correct horse");
  await importNotes(app, file("note.txt", "Har astma, migrän och eksem. Tar insulin."));
  await app.go("Terms");
  await app.button("From a taxonomy").click();
  await app.willPick(file("tree.tsv", TAXONOMY));
  await app.button("Load files").click();
  await app.button("Nodes under Sjukdomar").click();
  await dialog.getByRole("checkbox", { name: "Luftvägssjukdom" }).check();
  await app.button("Nodes under Luftvägssjukdom").click();
  await dialog.getByRole("checkbox", { name: "hosta" }).waitFor();
  await review(app, "taxonomy");
  await dialog.getByRole("combobox", { name: "Category" }).fill("drug");
  await dialog.getByRole("searchbox").fill("INSUL");
  await dialog.getByRole("checkbox", { name: "insulin" }).check();
  await dialog.getByRole("textbox", { name: "Name" }).fill("Seeds");
  await app.submit("Make the list");

  await app.button("Remove hosta").click();
  await page.getByRole("textbox", { name: "New term" }).fill("exem");
  await page.getByRole("combobox", { name: "Category" }).fill("disorder");
  await app.button("Add").click();
  await app.outcome(/Added/);
  await app.button("Edit exem").click();
  await dialog.getByRole("textbox", { name: "Term" }).fill("eksem");
  await app.submit("Save");
  await app.button("Edit eksem").waitFor();
  await review(app, "terms");
  await app.willPick(file("kept.tsv"));
  await app.button("Export").click();
  await app.outcome(/Saved kept/);
  expect(readFileSync(file("kept.tsv"), "utf8")).toContain("insulin\tdrug");
  const western = Buffer.from(
    readFileSync(file("kept.tsv"), "utf8").replace("\ufeff", ""),
    "latin1",
  );
  await app.willPick(file("kept.tsv", western));
  await app.button("Import a list").click();
  await app.choose("Encoding", "Western");
  await app.submit("Import");
  await page.getByRole("region", { name: "kept" }).getByText("Luftvägssjukdom").waitFor();

  await trainModel(app, { name: "Lookup", recipe: "dictionary", termList: "kept" });
  await app.willPick(file("travelled.cmodel"));
  await app.button("Export").click();
  await app.submit("Export the model…");
  await app.outcome(/Saved travelled/);
  await app.button("Delete this model").click();
  await app.submit("Delete");
  await page.getByRole("heading", { name: "Lookup" }).waitFor({ state: "detached" });
  await app.button("Import a model").click();
  await page.getByRole("heading", { name: "travelled" }).waitFor();
  await tagNotes(app, "travelled", "note");
  expect((await app.rows("Spans in this note")).map((row) => row.slice(0, 2))).toEqual([
    ["astma", "disorder"],
    ["eksem", "disorder"],
    ["insulin", "drug"],
  ]);
});

test("embeddings are learned, exported and imported, with the same neighbours", async ({
  app,
  file,
}) => {
  const { page } = app;
  await createProject(app, file("ward.chartmark"), "correct horse");
  const text = bracketLines(400, 1).replaceAll(/[()[\]{}]/g, "");
  await importNotes(app, file("plain.txt", text), "One note a line");
  await app.go("Embeddings");
  await app.button("Learn embeddings").click();
  await fillAdvanced(app, { Threads: 1, Epochs: 3 });
  await app.submit("Learn");
  await app.outcome(/are ready/);

  async function neighbours() {
    await page.getByRole("searchbox", { name: "Token" }).fill("feber");
    return (await app.rows("Nearest neighbours")).map(([token]) => token);
  }
  const learned = await neighbours();
  expect(learned).toHaveLength(10);
  await review(app, "embeddings");
  await page.getByRole("searchbox", { name: "Token" }).fill("zebra");
  await page.getByText("do not have that token").waitFor();

  await app.willPick(file("copy.vec"));
  await app.button("Export").click();
  await app.submit("Export the embeddings…");
  await app.outcome(/Saved copy/);
  await app.button("Import embeddings").click();
  await page.getByRole("heading", { name: "copy" }).waitFor();
  expect(await neighbours()).toEqual(learned);
});

test("cues are tried, added, removed, applied to a layer and restored", async ({ app, file }) => {
  const { page, dialog } = app;
  const outcome = page.getByRole("list", { name: "What the cues do" }).getByRole("listitem");
  const negated = () => outcome.filter({ hasText: "Negated" }).allInnerTexts();
  const text = "Sans fever or rash. Never cough.";
  const label = [
    [5, 10, "disorder"],
    [14, 18, "disorder"],
    [26, 31, "disorder"],
  ];
  await createProject(app, file("ward.chartmark"), "correct horse");
  await importNotes(app, file("ward.jsonl", jsonl([{ text, label }])));
  await app.go("Terms");
  await app.button("Cues").click();
  await page.getByRole("textbox", { name: "Try a sentence" }).fill(text);
  await expect.poll(negated, PATIENCE).toEqual(["cough.\nNegated"]);

  await app.button("Add a cue").click();
  await dialog.getByRole("textbox", { name: "Phrase" }).fill("sans");
  await review(app, "cue");
  await app.submit("Add");
  await page.getByRole("searchbox", { name: "Search the cues" }).fill("NEVER");
  await app.button("Remove never").first().click();
  await expect.poll(negated, PATIENCE).toEqual(["fever or rash.\nNegated"]);
  await page.getByRole("searchbox", { name: "Search the cues" }).clear();
  await app.button("Bring back never").waitFor();
  await review(app, "cues");

  await app.button("Apply to a layer").click();
  await app.submit("Apply");
  expect(await app.outcome(/cues are applied/)).toContain("2 spans changed");

  await app.button("Restore defaults").click();
  await app.submit("Restore defaults");
  await expect.poll(negated, PATIENCE).toEqual(["cough.\nNegated"]);

  await page.evaluate('void chartmark.call("preferences", { language: "sv" })');
  await app.button("Termer").click();
  await app.button("Signalord").click();
  await page.getByRole("list", { name: "Vad signalorden gör" }).getByText("Möjlig").waitFor();
  await review(app, "cues-sv");
});
