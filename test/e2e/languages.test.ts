import { readFileSync } from "node:fs";
import { expect } from "vitest";
import type { App } from "./app.ts";
import { review, test } from "./fixture.ts";
import { openDemo } from "./steps.ts";

const menuLabels = (app: App) =>
  app.electron.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()!.items.flatMap(({ submenu }) =>
      submenu!.items.map(({ label }) => label),
    ),
  );

test("the window, its menus and its errors follow the chosen language", async ({ app, file }) => {
  const { page, dialog } = app;
  await app.choose("Language", "Svenska");
  await app.button("Prova demon").waitFor();
  expect(await page.getAttribute("html", "lang")).toBe("sv");
  await expect
    .poll(() => menuLabels(app))
    .toEqual(expect.arrayContaining(["Lås projektet", "Klistra in"]));
  await app.drop(file("fel.chartmark", "x"));
  await dialog.getByLabel("Lösenfras").fill("rätt häst");
  await page.keyboard.press("Enter");
  expect(await dialog.getByRole("alert").innerText()).toMatch(/^\s*Filen är skadad/);
  await page.keyboard.press("Escape");

  await app.button("Prova demon").click();
  await page.getByRole("article").waitFor();
  await app.menu("shortcuts");
  await review(app, "shortcuts-sv");
  await page.keyboard.press("Escape");
  await dialog.waitFor({ state: "detached" });
  await app.menu("settings");
  await app.choose("Språk", "中文");
  await app.button("退出演示").waitFor();
  await app.drop(file("bad.jsonl", '{"text": "Feber."}\n{"text": '));
  expect(await dialog.getByRole("alert").innerText()).toMatch(/无法解析.*bad\.jsonl.*2/);
  await review(app, "error-zh");
  expect(JSON.parse(readFileSync(file("profile/preferences.json"), "utf8")).language).toBe("zh");
});

test("the menu and the keyboard reach every screen", async ({ app }) => {
  const { page, dialog } = app;
  await openDemo(app);
  const current = page.getByRole("navigation", { name: "Screens" }).locator("[aria-current]");
  const focusIsIn = (selector) =>
    expect
      .poll(() => page.evaluate((it) => Boolean(document.activeElement.closest(it)), selector))
      .toBe(true);
  await app.menu("models");
  await focusIsIn("main");
  await page.keyboard.press("F6");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  expect(await current.innerText()).toBe("Evaluate");
  await page.keyboard.press("F6");
  await focusIsIn("main");

  await app.menu("find");
  await focusIsIn("main input");
  await page.keyboard.type("feber");
  await app.menu("undo");
  await expect.poll(() => page.locator("input:focus").inputValue()).not.toBe("feber");

  await app.menu("shortcuts");
  await dialog.getByText("Audit log").waitFor();
  await app.menu("models");
  await page.keyboard.press("Escape");
  await dialog.waitFor({ state: "detached" });
  expect(await current.innerText()).toBe("Notes");
  const sidebar = page.getByRole("navigation", { name: "Screens" });
  expect(await sidebar.evaluate((nav) => nav.scrollHeight - nav.clientHeight)).toBe(0);
});
