import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { jsonl, review, test } from "./fixture.ts";
import { createProject, exportLayer, importNotes, openDemo, readScores } from "./steps.ts";

test("the demo shows tagged notes in three languages, and scores them", async ({ app }) => {
  const { page } = app;
  await openDemo(app);
  await review(app, "demo");
  for (const [source, script] of [
    [/chinese/i, /\p{Script=Han}/u],
    [/english/i, /\band\b/],
    [/swedish/i, /\boch\b/],
  ]) {
    await app.choose("Source", source);
    await page.getByRole("article").filter({ hasText: script }).getByRole("mark").first().waitFor();
    if (source.test("chinese")) await review(app, "demo-chinese");
  }
  expect((await readScores(app)).Total.f1).toBeGreaterThan(0);
  await app.go("Models");
  await review(app, "demo-models");
  await app.menu("lock");
  await app.button("Try the demo").waitFor();
});

const TANGLED = {
  id: "<b>tangled</b>",
  text: "Left lower lobe pneumonia with pleural effusion. Neck and back pain. <img src=x> No fever.",
  label: [
    [0, 15, "body"],
    [0, 25, "disorder"],
    [11, 15, "<i>part</i>"],
    [16, 38, "finding"],
    [31, 47, "disorder"],
    [
      49,
      67,
      "disorder",
      {
        fragments: [
          [49, 53],
          [63, 67],
        ],
      },
    ],
    [58, 67, "disorder"],
    [84, 89, "disorder", { negated: true }],
  ],
};

test("nested, overlapping and discontinuous spans are all named, and the legend filters", async ({
  app,
  file,
}) => {
  const { page } = app;
  await createProject(app, file("ward.chartmark"), "correct horse");
  await importNotes(app, file("tangled.jsonl", jsonl([TANGLED])));
  const note = page.getByRole("article", { name: TANGLED.id });
  const labels = () =>
    note.locator("[data-label]").evaluateAll((all) => all.map((it) => it.dataset.label));
  await note.getByText(TANGLED.text).waitFor();
  expect(await labels()).toEqual([
    "<i>part</i>",
    "body",
    "disorder",
    "finding",
    "disorder",
    "disorder 1/2",
    "disorder 2/2",
    "disorder",
    "disorder",
  ]);
  expect(await note.ariaSnapshot()).toContain("finding");
  expect(await app.rows("Spans in this note")).toContainEqual(["Neck … pain", "disorder", ""]);
  await review(app, "tangled");

  await app.button("disorder", page.getByRole("group", { name: "Categories" })).click();
  expect(await labels()).toEqual(["<i>part</i>", "body", "finding"]);

  await exportLayer(app, file("out.jsonl"), "JSONL");
  const exported = JSON.parse(readFileSync(file("out.jsonl"), "utf8"));
  expect(new Set(exported.label)).toEqual(new Set(TANGLED.label));

  await app.button("Delete this source").click();
  await app.submit("Delete");
  await page.getByRole("heading", { name: "Bring in some notes" }).waitFor();
});

test("a long list and a long note draw only what is near the screen", async ({ app, file }) => {
  const { page } = app;
  const line = "No fever this night\n";
  const label = Array.from({ length: 50_000 }, (_, i) => [i * 20 + 3, i * 20 + 8, "disorder"]);
  const short = Array.from({ length: 5000 }, (_, i) => ({
    id: `n${i}`,
    text: `Note ${i}.`,
    label: [],
  }));
  const long = { id: "long", text: line.repeat(50_000), label };
  await createProject(app, file("ward.chartmark"), "correct horse");
  await importNotes(app, file("many.jsonl", jsonl([...short, long])));

  const list = page.getByRole("listbox", { name: "Notes" });
  await page.getByRole("article").waitFor();
  await list.press("End");
  await list.getByRole("option", { name: "50,000 spans", selected: true }).waitFor();
  expect(await list.getByRole("option").count()).toBeLessThanOrEqual(100);

  const note = page.getByRole("article", { name: "long" });
  const lastChunk = note.locator("[lang] > div").last();
  await lastChunk.waitFor();
  expect(await lastChunk.locator("mark").count()).toBe(0);
  await lastChunk.scrollIntoViewIfNeeded();
  await lastChunk.locator("mark").first().waitFor();
  expect(await note.locator("mark").count()).toBeLessThan(5000);
});
