import { expect } from "vitest";
import { goldNotes, jsonl } from "../api/scratch.ts";
import { tinyFolder } from "../recipes/transformer/folders.ts";
import { review, test } from "./fixture.ts";
import { createProject, fillTrainingForm, importNotes, readScores } from "./steps.ts";

test("a Hugging Face folder is dropped, evaluated in int8, fine-tuned and distilled", async ({
  app,
  file,
}) => {
  const { page, dialog } = app;
  await createProject(app, file("ward.chartmark"), "correct horse");
  const unlabelled = goldNotes("a", 5).map(({ text }) => ({ text }));
  await importNotes(app, file("gold.jsonl", jsonl([...goldNotes("g", 8), ...unlabelled])));

  const pickled = { "model.safetensors": undefined, "pytorch_model.bin": "PK" };
  await app.drop(tinyFolder(file("pickled"), { files: pickled }));
  await expect(app.outcome(/is in the project/)).rejects.toThrow("Ask the sender");
  await app.button("Dismiss").click();
  await app.drop(tinyFolder(file("sent")));
  await app.outcome(/as sent/);
  await page.getByText("SHA-256 of its weights").waitFor();
  await review(app, "transformer-card");

  await app.go("Evaluate");
  await page.getByRole("checkbox", { name: "Run in int8" }).check();
  await review(app, "transformer-evaluate");
  await app.button("Run").click();
  expect((await readScores(app)).Total.support).toBe(16);

  await fillTrainingForm(app, { name: "Tuned", recipe: "transformer" });
  await app.willPick(tinyFolder(file("base"), { labels: [] }));
  await app.button("Hugging Face folder", dialog).click();
  await dialog.getByRole("option", { name: "base", selected: true }).waitFor({ state: "attached" });
  await dialog.getByText(/Takes about \d+ minute/).waitFor();
  await review(app, "transformer-train");
  await app.submit("Train");
  await app.outcome(/Tuned is ready/);

  await fillTrainingForm(app, { name: "Student" });
  await app.choose("Teacher", "Tuned");
  await review(app, "transformer-teacher");
  await app.submit("Train");
  await app.outcome(/Student is ready/);
  await page
    .getByRole("definition")
    .filter({ hasText: /^5 notes$/ })
    .waitFor();
});
