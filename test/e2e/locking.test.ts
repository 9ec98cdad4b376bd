import { pathToFileURL } from "node:url";
import { expect, onTestFinished } from "vitest";
import { App } from "./app.ts";
import { review, test } from "./fixture.ts";
import { createProject, importNotes } from "./steps.ts";

const PASSPHRASE = "correct horse";
const NOTE = "Alvedon (500 mg) vid behov.";

async function withNote(app: App, file): Promise<string> {
  const path = file("ward.chartmark");
  await createProject(app, path, PASSPHRASE);
  await importNotes(app, file("note.txt", NOTE));
  return path;
}

async function unlock(app: App, passphrase = PASSPHRASE): Promise<void> {
  await app.page.getByText("ward.chartmark is locked").waitFor();
  expect(await app.page.content()).not.toContain("Alvedon");
  await app.page.keyboard.press("Enter");
  await app.dialog.waitFor();
  await app.page.keyboard.type(passphrase);
  await app.page.keyboard.press("Enter");
  await app.page.getByRole("navigation").waitFor();
}

test("the project locks by hand, with the screen and when idle, and its job goes on", async ({
  app,
  file,
}) => {
  const { page, electron } = app;
  await withNote(app, file);
  await app.drop(file("later.txt", "Ingen feber."));
  await app.button("Import", app.dialog).click({ trial: true });
  await page.evaluate(() => {
    globalThis.kept = "anything that the page had";
    chartmark.subscribe(({ job }) => job?.kind === "import" && chartmark.call("project.lock", {}));
  });
  await app.button("Import", app.dialog).click();
  await page.getByText("ward.chartmark is locked").waitFor();
  expect(await page.evaluate(() => globalThis.kept)).toBeUndefined();
  const reply = await page.evaluate(() => chartmark.call("notes.list", {}));
  expect(JSON.parse(reply).failure.code).toBe("no-project");
  await review(app, "locked");

  await app.button("Unlock").click();
  await app.dialog.getByLabel("Your name").fill("Second reader");
  await app.dialog.getByLabel("Passphrase").fill(PASSPHRASE);
  await review(app, "unlock");
  await app.submit("Unlock");
  await app.outcome(/The work on later.* is done/);
  await page.getByText("Working as Second reader").waitFor();

  await page.getByRole("option", { name: /Ingen feber/ }).click();
  await page.getByRole("article").getByText("Ingen feber").waitFor();
  await app.menu("lock");
  await unlock(app);
  await page.getByRole("article").getByText("Ingen feber").waitFor();
  await electron.evaluate(({ powerMonitor }) => powerMonitor.emit("lock-screen"));
  await unlock(app);

  await app.menu("settings");
  await app.choose("Lock the project when idle", "After 5 minutes");
  await review(app, "settings");
  await page.keyboard.press("Escape");
  const pass = (minutes) =>
    electron.evaluate((_, ms) => {
      const { now } = Date;
      Date.now = () => now() + ms;
    }, minutes * 60_000);
  await pass(4);
  await page.keyboard.press("Shift");
  await pass(4);
  await page.waitForTimeout(1500);
  await page.getByText("Working as Second reader").waitFor();
  await pass(2);
  await unlock(app);
});

test("a project is backed up, given a new passphrase and restored", async ({ app, file }) => {
  const { page, dialog } = app;
  await withNote(app, file);
  const backup = file("monday.cbackup");
  await app.willPick(backup);
  await app.button("Back up").click();
  await app.outcome(/Backed up to monday/);

  await app.menu("passphrase");
  await dialog.getByLabel("Current passphrase").fill("wrong horse");
  await dialog.getByLabel("New passphrase").fill("battery staple");
  await dialog.getByLabel("Repeat the passphrase").fill("battery staple");
  await page.keyboard.press("Enter");
  expect(await dialog.getByRole("alert").innerText()).toMatch(/wrong/);
  await review(app, "passphrase");
  await dialog.getByLabel("Current passphrase").fill(PASSPHRASE);
  await app.submit("Change");
  await app.outcome(/has been changed/);
  await app.menu("lock");
  await unlock(app, "battery staple");
  await app.menu("lock");

  await app.willPick(backup);
  await app.button("Restore a backup").click();
  await dialog.getByLabel("Passphrase").fill(PASSPHRASE);
  await review(app, "restore");
  await app.willPick(file("again.chartmark"));
  await app.submit("Restore…");
  await page.getByRole("article").getByText("Alvedon").waitFor();
  await page.getByRole("complementary", { name: "Project" }).getByText("again").waitFor();
});

test("a project that the system hands over is offered for unlocking", async ({ app, file }) => {
  const path = await withNote(app, file);
  const other = file("other ward.chartmark", "");
  await app.electron.evaluate(
    ({ app }, path) => app.emit("open-file", { preventDefault() {} }, path),
    other,
  );
  await app.dialog.getByRole("heading", { name: "Unlock other ward.chartmark" }).waitFor();

  const second = await App.launch(file("second"), undefined, [pathToFileURL(path).href]);
  onTestFinished(() => second.close());
  await second.dialog.getByLabel("Passphrase").fill(PASSPHRASE);
  await second.submit("Unlock");
  await second.page.getByRole("article").getByText("Alvedon").waitFor();
});
