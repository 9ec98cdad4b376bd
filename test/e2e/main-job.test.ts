import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { review, test } from "./fixture.ts";
import * as steps from "./steps.ts";
import { bracketLines } from "./synthetic.ts";

/** The chunks of one IOB2 column, decoded here so that the check shares no code with the app. */
function chunks(conll, column) {
  const tags = conll.split("\n").map((line) => line.split(/\s/).at(column));
  return tags.flatMap((tag, start) => {
    if (!tag?.startsWith("B-")) return [];
    let end = start + 1;
    while (tags[end] === `I-${tag.slice(2)}`) end++;
    return [`${tag.slice(2)} ${start} ${end}`];
  });
}

function expectScreenToMatch(scores, conll) {
  for (const [category, onScreen] of Object.entries(scores)) {
    const [gold, found] = [-2, -1].map((column) =>
      chunks(conll, column).filter((it) => category === "Total" || it.startsWith(`${category} `)),
    );
    const correct = found.filter((chunk) => gold.includes(chunk)).length;
    expect(onScreen, category).toEqual({
      precision: expect.closeTo(correct / (found.length || 1), 2.9),
      recall: expect.closeTo(correct / gold.length, 2.9),
      f1: expect.closeTo((2 * correct) / (found.length + gold.length), 2.9),
      support: gold.length,
    });
  }
}

const TINY = { Depth: 1, Width: 24, Window: 30, "Learning rate": 0.02, Threads: 1 };
// Words that training never sees, so that the scores are not all 1.
const UNSEEN = "Besvär av (gikt) i {stortån} .\n[Ipren] hjälper mot (svår huvudvärk) .";

test("import, train, tag, read, score, compare and export", async ({ app, file }) => {
  const { page } = app;
  await steps.createProject(app, file("ward.chartmark"), "correct horse");
  for (const screen of ["Evaluate", "Models", "Embeddings", "Terms", "Notes"]) {
    await app.go(screen);
    await review(app, `empty-${screen}`);
  }

  await app.drop(file("train.txt", bracketLines(300, 1)));
  await app.dialog.getByText("1 note in 1 file").waitFor();
  expect(await app.button("Import", app.dialog).isDisabled()).toBe(true);
  await app.dialog.getByRole("radio", { name: "Bracket markup" }).check();
  await app.dialog.getByText("become a gold layer").waitFor();
  await review(app, "import");
  await app.submit("Import");
  expect(await app.outcome(/Imported/)).toContain("300 notes");

  const settings = { ...TINY, Epochs: 12 };
  await steps.fillTrainingForm(app, { name: "Tiny", recipe: "char-bilstm", settings });
  await review(app, "train");
  await app.submit("Train");
  await app.outcome(/Tiny is ready/);
  const card = page.getByRole("region", { name: "Tiny" });
  await card.getByRole("list", { name: "Latest loss" }).getByText("Validation").waitFor();
  expect(await card.innerText()).toMatch(/Device\s+CPU/);
  await review(app, "model");

  await steps.importNotes(
    app,
    file("test.txt", `${bracketLines(38, 2)}\n${UNSEEN}`),
    "Bracket markup",
  );
  expect(await steps.tagNotes(app, "Tiny", "test")).toContain("in 40 notes");
  await page.getByRole("listbox", { name: "Notes" }).press("End");
  await page.getByRole("article").getByText("hjälper").waitFor();
  await app.choose("Layer", "Gold: test");
  const mentions = async () => (await app.rows("Spans in this note")).map((row) => row.slice(0, 2));
  await expect.poll(mentions, { timeout: 20_000 }).toEqual([
    ["Ipren", "drug"],
    ["svår huvudvärk", "disorder"],
  ]);
  await app.choose("Show beside it", "Tiny");
  await review(app, "side-by-side");

  const scores = await steps.readScores(app);
  expect(Object.keys(scores)).toEqual(["body", "disorder", "drug", "Total"]);
  expect(scores.Total.f1).toBeGreaterThan(0.5);
  expect(scores.Total.f1).toBeLessThan(1);
  await review(app, "evaluate");
  await app.menu("export");
  await review(app, "export");
  await page.keyboard.press("Escape");
  await steps.exportLayer(app, file("out.conll"));
  expectScreenToMatch(scores, readFileSync(file("out.conll"), "utf8"));

  await app.button("Map categories").click();
  await app.choose("Count body as", "disorder");
  await review(app, "merge");
  await app.submit("Apply");
  const merged = await steps.readScores(app);
  expect(merged.disorder.support).toBe(scores.disorder.support + scores.body.support);
  expect(merged.body).toBeUndefined();

  await app.choose("Matching", "Classification only");
  expect((await steps.readScores(app)).Total.support).toBe(scores.Total.support);
  await app.choose("Matching", "Strict");

  await steps.trainModel(app, { name: "Lookup", recipe: "dictionary" });
  await steps.tagNotes(app, "Lookup", "test");
  await app.go("Evaluate");
  await app.choose("Compare with", "Tiny");
  expect(await page.getByRole("region", { name: "Comparison" }).innerText()).toMatch(/p [<=] \d/);
  expect(parseFloat((await app.rows(/Scores of Tiny/)).at(-2)[3])).toBe(merged.Total.f1);
  await review(app, "compare");

  await app.choose("Gold", "train");
  expect(await page.getByRole("alert").innerText()).toMatch(/300|trained/);
});

test("a training can be stopped, resumed and cancelled, with the window in use", async ({
  app,
  file,
}) => {
  const { page } = app;
  await steps.createProject(app, file("ward.chartmark"), "correct horse");
  await steps.importNotes(app, file("train.txt", bracketLines(600, 1)), "Bracket markup");
  const settings = { ...TINY, Epochs: 60, Search: true };
  await steps.fillTrainingForm(app, { name: "Search", recipe: "char-bilstm", settings });
  await app.submit("Train");
  const overlaid = page
    .getByRole("list", { name: "Latest loss" })
    .getByText(/validation/)
    .nth(1);
  await overlaid.waitFor({ timeout: 90_000 });

  await app.go("Notes");
  // The keys move only once the list knows how long it is.
  await page.getByText("600 notes").waitFor();
  await page.getByRole("option", { selected: true }).and(page.locator("[aria-posinset]")).waitFor();
  await page.getByRole("listbox").press("ArrowDown");
  await page
    .getByRole("option", { selected: true })
    .and(page.locator("[aria-posinset='2']"))
    .waitFor();
  await app.go("Models");
  await review(app, "training");
  await app.button("Stop for now").click();
  await app.button("Resume").waitFor();
  await page
    .getByRole("region", { name: "Search" })
    .getByText(/Stopped at [1-9]/)
    .waitFor();
  await review(app, "stopped");

  await app.button("Resume").click();
  await app.button("Cancel training").click();
  await app.submit("Discard");
  await page
    .getByRole("list", { name: "Running work" })
    .getByRole("listitem")
    .waitFor({ state: "detached" });
  expect(await page.getByRole("alert").count()).toBe(0);
  await app.go("Notes");
  await page.getByText("600 notes").waitFor();
});
