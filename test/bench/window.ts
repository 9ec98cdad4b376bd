import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { App } from "../e2e/app.ts";
import {
  createProject,
  exportLayer,
  importNotes,
  readScores,
  tagNotes,
  trainModel,
} from "../e2e/steps.ts";
import { corpus } from "./corpora.ts";
import { fileFor, peer } from "./runs.ts";
import { printTable, three } from "./tables.ts";

/** The main job on the Swedish paper's own files, in real Electron. */
export async function mainJob(): Promise<void> {
  const folder = mkdtempSync(fileFor("window-"));
  const exported = join(folder, "1177.conll");
  const app = await App.launch(folder);
  const rows: string[][] = [];
  async function step(name: string, work: () => Promise<string | void>): Promise<void> {
    const started = performance.now();
    const said = (await work()) ?? "";
    rows.push([
      name,
      `${((performance.now() - started) / 1000).toFixed(1)} s`,
      said.replaceAll(/\s+/g, " "),
    ]);
  }
  try {
    await createProject(app, join(folder, "bench.chartmark"), "a benchmark passphrase");
    await step("Import", () =>
      importNotes(app, corpus("swedish/wikipedia-windows.txt"), "Bracket markup"),
    );
    await step("Train", () =>
      trainModel(app, { name: "BiLSTM", recipe: "char-bilstm" }, 3_600_000),
    );
    await step("Import", () => importNotes(app, corpus("swedish/1177-dev.txt"), "Bracket markup"));
    await step("Tag", () => tagNotes(app, "BiLSTM", "1177-dev"));
    await step("Read", async () => {
      await app.page.getByRole("article").waitFor();
      writeFileSync(join(folder, "reader.png"), await app.page.screenshot());
    });
    await step("Score", async () => {
      const { precision, recall, f1, support } = (await readScores(app)).Total;
      return `P ${precision}, R ${recall}, F1 ${f1}, support ${support}`;
    });
    await step("Export", () => exportLayer(app, exported));
    await step(
      "seqeval on the export",
      async () => `F1 ${three((await peer<{ f1: number }>("seqeval", exported)).f1)}`,
    );
  } finally {
    printTable("The main job in the window", ["Step", "Time", "Result"], rows);
    await app.close();
  }
}
