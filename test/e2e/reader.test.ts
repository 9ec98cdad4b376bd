import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { jsonl } from "../api/scratch.ts";
import { review, test } from "./fixture.ts";
import { Reading } from "./reading.ts";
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

const WARD = [
  [
    "sv",
    "Ingen feber. Känd demenssjukdom och ångest.",
    "P1",
    "2024-03-01",
    "east",
    [[6, 11, "disorder", { negated: true }]],
  ],
  ["zh", "患者发热三天，再次发热。", "P2", "2023-05-01", "west", [[2, 4, "disorder"]]],
  [
    "sv2",
    "Feber och hjärtsjukdom. Tar waran.",
    "P1",
    "2022-01-01",
    "west",
    [
      [0, 5, "disorder"],
      [28, 33, "drug"],
    ],
  ],
].map(([id, text, patient, date, ward, label]) => ({ id, text, patient, date, ward, label }));

test("notes are found by their text, their spans and their metadata", async ({ app, file }) => {
  const { page } = app;
  const reading = new Reading(app);
  const listed = (...names) =>
    expect.poll(() => reading.names(), { timeout: 20_000 }).toEqual(names);
  const painted = (name, ...texts) =>
    expect.poll(() => reading.painted(name), { timeout: 20_000 }).toEqual(texts);
  await createProject(app, file("ward.chartmark"), "correct horse");
  await importNotes(app, file("ward.jsonl", jsonl(WARD)));
  await reading.opened("sv");

  await app.menu("find");
  await page.locator("input:focus").waitFor();
  await page.keyboard.type("SJUKDOM");
  await listed("sv", "sv2");
  expect(await reading.rows.getByRole("mark").allInnerTexts()).toEqual(["sjukdom", "sjukdom"]);
  await painted("hit", "sjukdom");
  await reading.press("Enter");
  await painted("cursor", "sjukdom");
  await reading.press("Enter");
  await reading.opened("sv2");

  await reading.search.fill("");
  await listed("sv", "zh", "sv2");
  const browser = await page.context().newCDPSession(page);
  await browser.send("Input.imeSetComposition", {
    text: "fare",
    selectionStart: 4,
    selectionEnd: 4,
  });
  await app.call("notes.list", {});
  await listed("sv", "zh", "sv2");
  await browser.send("Input.insertText", { text: "发热" });
  await listed("zh");
  await painted("hit", "发热", "发热");
  await reading.search.fill("pneumothorax");
  await app.button("Show all notes").click();
  await app.choose("Order", "By date");
  await listed("sv2", "zh", "sv");

  const filters = page.getByRole("group", { name: "Filters" });
  async function narrow(label, value, ...names) {
    if (!(await filters.isVisible())) await app.button("Filters").click();
    const field = filters.getByLabel(label, { exact: true });
    if (await field.evaluate((it) => it.tagName === "SELECT"))
      await app.choose(label, value, filters);
    else await field.fill(value).then(() => field.blur());
    await listed(...names);
  }
  async function lift() {
    const chips = await app.button("Remove the filter").all();
    for (const chip of chips.reverse()) await chip.click();
    await listed("sv2", "zh", "sv");
  }
  await narrow("Mention", "feber", "sv2", "sv");
  await narrow("Qualifier", "Negated", "sv");
  await painted("hit", "feber");
  await review(app, "filters");
  await narrow("Qualifier", "Affirmed", "sv2");
  await lift();
  await narrow("Category", "drug", "sv2");
  await lift();
  await narrow("Patient", "P1", "sv2", "sv");
  await narrow("From", "2023-01-01", "sv");
  await lift();
  await narrow("Its value", "west", "sv2", "zh");
  await narrow("Until", "2022-12-31", "sv2");
  await lift();

  await app.choose("Layer", /Gold/);
  await reading.rows.nth(1).click();
  await reading.opened("zh");
  await app.button("Reopen").click();
  await narrow("Review state", "Not reviewed", "zh");
  await lift();
  await narrow("Covered by the layer", /Gold/, "sv2", "sv");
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

test("nested, overlapping and discontinuous spans are all named, and a category can be hidden", async ({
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
  expect(await note.ariaSnapshot()).toContain("Negated");
  await review(app, "tangled");

  await app.button("Hide disorder").click();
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

  await page.keyboard.press("Shift+Space");
  await note.locator("[data-edge=end]").waitFor();
  await page.evaluate(`{
    globalThis.redrawn = new Set();
    const chunkOf = (node) => (node.closest ? node : node.parentElement)?.closest("[data-start]");
    new MutationObserver((changes) => changes.forEach(({ target }) => redrawn.add(chunkOf(target))))
      .observe(document.querySelector("article [lang]"), { subtree: true, childList: true, characterData: true, attributes: true });
  }`);
  await page.keyboard.press("h");
  await lastChunk.locator("[data-qualifiers=Historical]").waitFor();
  expect(await page.evaluate("[...redrawn].filter(Boolean).length")).toBe(1);

  // Round to the first span, a million characters away.
  await page.keyboard.press("Space");
  await expect
    .poll(async () => (await note.locator("mark").first().boundingBox()).y)
    .toBeGreaterThan(0);
});
