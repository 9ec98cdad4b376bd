import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { startApi } from "../../main/api/start.ts";
import { review, test } from "./fixture.ts";
import { createProject, importNotes, unlockProject } from "./steps.ts";

test("a project locks, and each failure to open it has its own message", async ({ app, file }) => {
  const { page, dialog } = app;
  const path = file("ward.chartmark");
  await review(app, "welcome");
  await app.menu("create");
  await dialog.getByText("A lost passphrase is final.").waitFor();
  await dialog.getByLabel("Passphrase", { exact: true }).fill("correct horse");
  await dialog.getByLabel("Repeat the passphrase").fill("correct house");
  await page.keyboard.press("Enter");
  expect(await dialog.getByRole("alert").innerText()).toMatch(/not the same/);
  await review(app, "create");
  await page.keyboard.press("Escape");

  await createProject(app, path, "correct horse");
  await importNotes(app, file("note.txt", "Alvedon (500 mg) vid behov."));
  await page.getByRole("article").getByText("Alvedon (500 mg) vid behov.").waitFor();
  await app.button("Lock project").click();
  await app.button("Open a project").waitFor();
  expect(await page.content()).not.toContain("Alvedon");

  async function refusal(target, passphrase) {
    await unlockProject(app, target, passphrase);
    const message = await dialog.getByRole("alert").innerText();
    await page.keyboard.press("Escape");
    return message;
  }
  expect(await refusal(path, "wrong horse")).toMatch(/passphrase/i);
  const cut = file("cut.chartmark", readFileSync(path).subarray(0, 5000));
  expect(await refusal(cut, "correct horse")).toMatch(/damaged/i);
  expect(await refusal(file("other.chartmark", randomBytes(77)), "correct horse")).toMatch(
    /damaged|not a/i,
  );

  const elsewhere = startApi();
  await elsewhere.call("project.open", { path, passphrase: "correct horse" });
  expect(await refusal(path, "correct horse").finally(elsewhere.close)).toMatch(/is open|in use/i);

  await app.drop(path);
  await dialog.getByLabel("Passphrase").fill("correct horse");
  await app.submit("Unlock");
  await page.getByRole("article").getByText("Alvedon").waitFor();

  await app.drop(file("bad.jsonl", '{"text": "Feber."}\n{"text": '));
  expect(await dialog.getByRole("alert").innerText()).toMatch(/bad\.jsonl.*2/);
  expect(await app.button("Import", dialog).isDisabled()).toBe(true);
});
