import type { App } from "./app.ts";

// The steps of the main job, for the tests and for the benchmark.

export async function createProject(
  app: App,
  path: string,
  passphrase: string,
  annotator?: string,
): Promise<void> {
  await app.button("Create a project").click();
  if (annotator) await app.dialog.getByLabel("Your name").fill(annotator);
  await app.dialog.getByLabel("Passphrase", { exact: true }).fill(passphrase);
  await app.dialog.getByLabel("Repeat the passphrase").fill(passphrase);
  await app.willPick(path);
  await app.submit("Create…");
}

/** Leaves the dialog open if the project does not open. */
export async function unlockProject(app: App, path: string, passphrase: string): Promise<void> {
  await app.willPick(path);
  await app.button("Open a project").click();
  await app.dialog.getByLabel("Passphrase").fill(passphrase);
  await app.page.keyboard.press("Enter");
}

export async function openDemo(app: App): Promise<void> {
  await app.button("Try the demo").click();
  await app.page.getByRole("article").waitFor();
}

export async function importNotes(
  app: App,
  path: string,
  readAs?: "Bracket markup" | "One note a line",
): Promise<string> {
  await app.go("Notes");
  await app.willPick(path);
  await app.button("Import files").click();
  if (readAs) await app.dialog.getByRole("radio", { name: readAs }).check();
  await app.submit("Import");
  return app.outcome(/Imported/);
}

export interface Training {
  name: string;
  recipe?: string;
  /** The names of a gold layer and a term list, where the form's own choice will not do. */
  gold?: string;
  termList?: string;
  /** By their labels under Advanced. */
  settings?: Record<string, number | boolean>;
}

export async function fillAdvanced(app: App, settings: Training["settings"] = {}): Promise<void> {
  await app.dialog.getByText("Advanced").click();
  for (const [label, value] of Object.entries(settings)) {
    const field = app.dialog.getByLabel(label, { exact: true });
    await (typeof value === "boolean" ? field.setChecked(value) : field.fill(String(value)));
  }
}

export async function fillTrainingForm(app: App, training: Training): Promise<void> {
  const { name, recipe, gold, termList, settings } = training;
  await app.go("Models");
  await app.button("Train a model").click();
  if (recipe) await app.choose("Recipe", recipe);
  if (gold) await app.choose("Annotated notes", gold);
  if (termList) await app.choose("Term list", termList);
  await app.dialog.getByRole("textbox", { name: "Name" }).fill(name);
  if (settings) await fillAdvanced(app, settings);
}

export async function trainModel(app: App, training: Training, timeout?: number): Promise<void> {
  await fillTrainingForm(app, training);
  await app.submit("Train");
  await app.outcome(/is ready/, timeout);
}

export async function tagNotes(app: App, model: string, source: string): Promise<string> {
  await app.go("Notes");
  await app.button("Tag notes").click();
  await app.choose("Model", model, app.dialog);
  await app.choose("Source", source, app.dialog);
  await app.submit("Tag");
  return app.outcome(/Found/);
}

export type Scores = Record<string, Record<"precision" | "recall" | "f1" | "support", number>>;

/** The figures on the Evaluate screen, by category and under "Total". */
export async function readScores(app: App): Promise<Scores> {
  await app.go("Evaluate");
  const rows = await app.rows(/^Scores of/);
  return Object.fromEntries(
    // The last row is the macro average, and a ratio is followed by its interval.
    rows.slice(0, -1).map(([category, ...cells]) => {
      const [precision, recall, f1, support] = cells.map((cell) =>
        parseFloat(cell.replaceAll(",", "")),
      );
      return [category, { precision, recall, f1, support }];
    }),
  );
}

/** Exports the layer on screen. From Evaluate, CoNLL has the gold's column beside it. */
export async function exportLayer(app: App, path: string, format = "CoNLL"): Promise<void> {
  await app.button("Export").click();
  await app.dialog.getByRole("radio", { name: format }).check();
  await app.willPick(path);
  await app.submit("Export…");
  await app.outcome(/Exported/);
}
