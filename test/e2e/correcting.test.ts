import { expect } from "vitest";
import { encodeModel } from "../../main/learning/model-file.ts";
import { trainModel } from "../../main/recipes/train.ts";
import { jsonl } from "../api/scratch.ts";
import { review, test } from "./fixture.ts";
import { Reading } from "./reading.ts";
import { createProject, unlockProject } from "./steps.ts";

const PASSPHRASE = "correct horse";
const TERMS = {
  fever: "disorder",
  cough: "disorder",
  pain: "disorder",
  aspirin: "drug",
  daily: "drug",
};
const eventually = (read) => expect.poll(read, { timeout: 20_000 });

/** Opens the notes, named n1, n2 and so on, with the suggestions of a model that knows TERMS. */
async function suggested(app, file, texts) {
  const terms = Object.entries(TERMS).map(([term, category]) => ({ term, category }));
  const run = { seed: 1, threads: 1, device: "cpu" as const, report() {} };
  const model = await trainModel(
    "dictionary",
    { gold: [], dev: [], terms, unlabelled: [] },
    {},
    run,
  );
  const notes = texts.map((text, i) => ({ id: `n${i + 1}`, text }));
  const paths = [file("notes.jsonl", jsonl(notes)), file("words.cmodel", encodeModel(model))];
  await createProject(app, file("ward.chartmark"), PASSPHRASE);
  await app.willPick(...paths);
  await app.page.evaluate(`chartmark.call("open", { title: "", pick: "files" })`);
  await app.call("sources.import", { paths: [paths[0]] });
  const { id } = await app.call("models.import", { path: paths[1] });
  await app.call("layers.tag", { model: id, threads: 1 });
  const reading = new Reading(app);
  await reading.note.getByRole("mark").first().waitFor();
  return reading;
}

test("a note is corrected with the keyboard alone, and every edit is kept", async ({
  app,
  file,
}) => {
  const { page } = app;
  const reading = await suggested(app, file, [
    "No fever. Severe chest pain. Takes aspirin daily.\r\n\r\n🙂 Neck and back ache. Dry cough.",
    "Has a cough.",
  ]);
  await reading.press("Space n Space Alt+ArrowLeft Alt+ArrowLeft Alt+ArrowRight Space a x");
  await eventually(() => reading.spans()).toEqual([
    "fever disorder",
    "chest pain disorder",
    "aspirin drug",
    "cough disorder Suggestion",
  ]);

  // From "cough" back to "Neck", which then joins "ache".
  await reading.press("ArrowLeft ArrowLeft f ArrowLeft ArrowLeft ArrowLeft 1");
  await reading.press("ArrowLeft ArrowRight ArrowRight ArrowRight Shift+ArrowRight 1 h");
  await reading.press("ArrowUp");
  await eventually(() => reading.painted("cursor")).toEqual(["chest"]);
  await reading.press("ControlOrMeta+c");
  await eventually(() => app.electron.evaluate(({ clipboard }) => clipboard.readText())).toBe(
    "chest",
  );
  await reading.press("c");
  await app.dialog.getByLabel("Name").fill("body");
  await review(app, "category");
  await reading.press("Enter");
  const corrected = [
    "fever disorder",
    "chest pain disorder",
    "chest body",
    "aspirin drug",
    "Neck … ache disorder",
    "back ache disorder Historical",
  ];
  await eventually(() => reading.spans()).toEqual([...corrected, "cough disorder Suggestion"]);
  await review(app, "correcting");

  // A suggestion that is hidden is not accepted unseen.
  await app.button("Hide disorder").click();
  await reading.press("Enter");
  await app.outcome(/were hidden/);
  await app.button("Done: accept 1, next").waitFor();
  await reading.press("Enter");
  await reading.opened("n2");

  await app.menu("undo");
  await reading.opened("n1");
  await page.getByText("1 suggestion pending").waitFor();
  await app.menu("redo");
  await app.button("Reopen").waitFor();

  await app.menu("lock");
  await unlockProject(app, file("ward.chartmark"), PASSPHRASE);
  await eventually(() => reading.spans()).toEqual([...corrected, "cough disorder"]);
  const { spans } = await app.call("drafts.read", { note: 1 });
  expect(spans[0].qualifiers).toEqual({ negated: false });
  expect((await app.call("layers.own", {})).notes).toBe(1);
});

test("the pointer selects, resizes and joins, in words only where there are spaces", async ({
  app,
  file,
}) => {
  const { page } = app;
  const reading = await suggested(app, file, [
    "Tar aspirin. Har svår hosta, yrsel och demenssjukdom. Nack- och ryggvärk.",
    "患者咳嗽发热三天，否认高血压。",
  ]);
  const menu = page.getByRole("group", { name: "Quick menu" });
  const labelled = async (mention) =>
    page.getByRole("cell", { name: mention, exact: true }).waitFor();
  await reading.click("aspirin");
  await review(app, "quick-menu");
  await app.button("Accept", menu).click();
  await page.getByText("Not reviewed").waitFor();
  await reading.select("ost");
  await app.button("Other", menu).click();
  await app.dialog.getByLabel("Name").fill("fynd");
  await app.submit("Add “fynd”");
  await labelled("hosta");

  const grip = await page.locator("[data-edge=start]").boundingBox();
  const [inWord] = await reading.ends("vår");
  await reading.drag({ x: grip.x + grip.width / 2, y: inWord.y }, inWord);
  await labelled("svår hosta");
  // The label just drawn lies before these, and shifts nothing.
  await reading.select("yrsel");
  await app.button("fynd", menu).click();
  await labelled("yrsel");
  await app.button("Words").click();
  await reading.select("sjukdom");
  await reading.press("2 p w");
  await page.getByRole("cell", { name: "Possible" }).waitFor();
  await reading.select("Nack");
  await page.keyboard.down("Control");
  await reading.select("ryggvärk");
  await page.keyboard.up("Control");
  await reading.press("2");
  await labelled("Nack … ryggvärk");
  await reading.click("yrsel");
  await reading.press("Delete");
  await eventually(() => reading.spans()).toEqual([
    "aspirin drug",
    "svår hosta fynd",
    "sjukdom fynd Possible",
    "Nack … ryggvärk fynd",
  ]);

  await app.speak("zh");
  await reading.opened("n1");
  await reading.press("j");
  await reading.opened("n2");
  for (const word of ["咳嗽", "发热", "高血压"]) {
    await reading.select(word);
    await reading.press("2");
    await labelled(word);
  }
  const browser = await page.context().newCDPSession(page);
  for (const [key, code] of [
    ["x", "KeyX"],
    ["1", "Digit1"],
    ["Enter", "Enter"],
  ]) {
    await browser.send("Input.dispatchKeyEvent", {
      type: "rawKeyDown",
      key,
      code,
      windowsVirtualKeyCode: 229,
    });
  }
  await reading.press("Shift+ArrowLeft");
  await eventually(() => reading.spans()).toEqual(["咳嗽 fynd", "发热 fynd", "高血 fynd 否定"]);
  await review(app, "correcting-chinese");
});

test("every occurrence is marked after a preview, and undone as one", async ({ app, file }) => {
  const reading = await suggested(app, file, [
    "Takes aspirin daily. Walks daily.",
    "No DAILY dose, not dailyish.",
    "Reads the Daily Post.",
  ]);
  await reading.press("Space Space c");
  await app.dialog.getByLabel("Name").fill("frequency");
  await reading.press("Enter");
  await app.page.getByRole("cell", { name: "frequency" }).waitFor();
  await reading.press("m");
  await app.dialog.getByText("1 to mark in 1 note.").waitFor();
  await app.dialog.getByRole("radio", { name: "In the whole project" }).check();
  await app.dialog.getByText("3 to mark in 3 notes.").waitFor();
  await app.dialog.getByRole("checkbox", { name: /Post/ }).uncheck();
  await review(app, "mark-all");
  await app.submit("Mark 2");
  await app.outcome(/Added 2 spans in 2 notes/);
  const kept = ["aspirin drug Suggestion", "daily frequency"];
  await eventually(() => reading.spans()).toEqual([...kept, "daily frequency"]);
  const counts = () =>
    Promise.all([2, 3].map(async (note) => (await app.call("drafts.read", { note })).spans.length));
  expect(await counts()).toEqual([1, 0]);
  expect((await app.call("layers.own", {})).notes).toBe(0);

  await app.button("Undo").click();
  await app.outcome(/Undid .* in 2 notes/);
  await eventually(() => reading.spans()).toEqual([...kept, "daily drug Suggestion"]);
  expect(await counts()).toEqual([0, 0]);

  await app.button("Delete this note").click();
  await app.submit("Delete");
  await reading.opened("n2");
  await eventually(() => reading.names()).toEqual(["n2", "n3"]);
});
