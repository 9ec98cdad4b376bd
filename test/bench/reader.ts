import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { App } from "../e2e/app.ts";
import { Reading } from "../e2e/reading.ts";
import { unlockProject } from "../e2e/steps.ts";
import { fileFor } from "./runs.ts";
import { median, printTable } from "./tables.ts";

type Times = Map<string, number[]>;

const SEARCHES = ["发热", "sjukdom", "ÅNGEST", "chest pain", "torsades de pointes", "qt"];
const FILTERS = [
  ["Category", "drug"],
  ["Qualifier", "Negated"],
  ["Mention", "seizures"],
  ["Patient", "P77"],
  ["From", "2024-01-01"],
];
const REPEATS = 11;

const textOf = (selector: string): string => `document.querySelector("${selector}")?.textContent`;
const COUNT = textOf("search [aria-live]");
const NAME = textOf("article h2");
const PENDING = textOf("main .bar .state");
/** The list has its first notes, or knows that there are none. */
const ANSWERED = `document.querySelector("search [aria-busy=false]") &&
  (document.querySelector("[role=option]") || !${COUNT}.includes("…"))`;
const ASKED = `${textOf("search .chips")} + document.querySelector("search input").value`;
const PATIENCE_MS = 60_000;

/** From the time stamp of the last input until the frame in which the expression has changed. */
async function inputToPaint(
  { page }: App,
  watched: string,
  input: () => Promise<unknown>,
  also = "true",
): Promise<number> {
  await page.evaluate(`void (globalThis.painted = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("The window did not answer.")), ${PATIENCE_MS});
    const [before, inputs] = [${watched}, new AbortController()];
    let given;
    for (const type of ["keydown", "input", "change"]) {
      addEventListener(type, (event) => (given = event.timeStamp), { capture: true, signal: inputs.signal });
    }
    const look = () => {
      if (${watched} === before || !(${also})) return requestAnimationFrame(look);
      inputs.abort();
      // A task that is queued in an animation frame runs once that frame is painted.
      setTimeout(() => resolve(performance.now() - given));
    };
    requestAnimationFrame(look);
  }))`);
  await input();
  return page.evaluate("painted");
}

async function work(app: App, times: Times): Promise<void> {
  const { page } = app;
  const reading = new Reading(app);
  async function time(name: string, ...how: [string, () => Promise<unknown>, string?]) {
    // The pause of a fast user, in which the last action's own work ends.
    await page.waitForTimeout(250);
    times.set(name, [...(times.get(name) ?? []), await inputToPaint(app, ...how)]);
  }
  const [first] = await reading.names();
  const restored = (): Promise<unknown> => page.locator("search [aria-busy=false]").waitFor();

  for (const query of SEARCHES) {
    await time("Search", ASKED, () => reading.search.fill(query), ANSWERED);
    await reading.search.fill("");
    await restored();
  }
  const filters = page.getByRole("group", { name: "Filters" });
  for (const [label, value] of FILTERS) {
    await app.button("Filters").click();
    const field = filters.getByLabel(label, { exact: true });
    const set = (await field.locator("option").count())
      ? () => field.selectOption({ label: value })
      : () => field.fill(value).then(() => field.press("Enter"));
    await time("Filter", ASKED, set, ANSWERED);
    await app.button("Remove the filter").click();
    await restored();
  }

  const list = page.getByRole("listbox");
  async function home(): Promise<void> {
    await list.press("Home");
    await reading.opened(first);
  }
  async function edit(name: string): Promise<void> {
    // With nothing chosen, it goes to the first pending suggestion.
    await reading.press("a");
    await app.button("Accept").waitFor();
    await time(name, PENDING, () => reading.press("a"));
  }
  await home();
  for (let i = 0; i < REPEATS; i++) {
    await time("Open a note", NAME, () => reading.press("j"));
    await edit("Edit");
  }
  for (let i = 0; i < 5; i++) {
    await time("Open the long note", NAME, () => list.press("End"), `${NAME} === "long"`);
    await edit("Edit in the long note");
    await home();
  }
}

/** Each run has its own copy of the project, and so starts with nothing in a cache. */
async function run(path: string, passphrase: string, tagging: boolean): Promise<Times> {
  const folder = mkdtempSync(fileFor("reader-"));
  const copy = join(folder, "copy.chartmark");
  copyFileSync(path, copy);
  const app = await App.launch(folder);
  try {
    const opening = await inputToPaint(
      app,
      NAME,
      () => unlockProject(app, copy, passphrase),
      ANSWERED,
    );
    const times: Times = new Map(tagging ? [] : [["Open the project", [opening]]]);
    // Or a tagging that ended would put its own layer on show.
    await app.page.getByLabel("Suggestions from").selectOption({ index: 1 });
    const running = async (): Promise<boolean> =>
      (await app.call("jobs.list", {})).some(({ state }) => state === "running");
    if (tagging) {
      await app.page.evaluate(`void chartmark.call("layers.tag", { model: "swedish" })`);
      await app.page.getByRole("progressbar").first().waitFor();
      await app.page.waitForTimeout(3000);
    }
    await work(app, times);
    if (tagging && !(await running())) console.log("The tagging ended before the last timing.");
    return times;
  } finally {
    await app.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The project has a model's layer, and its last note is the very long one, named "long". */
export async function reader(path: string, passphrase: string): Promise<void> {
  const [idle, busy] = [await run(path, passphrase, false), await run(path, passphrase, true)];
  const cells = (times?: number[]): (number | string)[] =>
    times ? [median(times), Math.max(...times)].map(Math.round) : ["", ""];
  printTable(
    "The window, from input to paint, in ms",
    ["Action", "Median", "Slowest", "Median while tagging", "Slowest while tagging"],
    [...idle].map(([name, times]) => [name, ...cells(times), ...cells(busy.get(name))]),
  );
}
