import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { once } from "node:events";
import { expect, onTestFinished } from "vitest";
import { test } from "./fixture.ts";
import { openDemo } from "./steps.ts";

test("the page reaches only the checked calls, picked files and its own files", async ({
  app,
  file,
}) => {
  const { page } = app;
  await openDemo(app);
  const call = (name, args) =>
    page.evaluate(([name, args]) => chartmark.call(name, args), [name, args]);
  const codeOf = async (name, args) => JSON.parse(await call(name, args)).failure?.code;
  expect(
    await page.evaluate(() => [Object.keys(chartmark), typeof require, typeof process]),
  ).toEqual([["call", "subscribe"], "undefined", "undefined"]);
  expect(await codeOf("constructor", {})).toBe("bad-call");
  expect(await codeOf("notes.read", { id: "1" })).toBe("bad-call");
  expect(await codeOf("sources.import", { paths: [file("note.txt", "Feber.")] })).toBe(
    "path-not-picked",
  );
  const target = { layer: 1, format: "jsonl", path: file("out.jsonl") };
  expect(await codeOf("layers.export", target)).toBe("path-not-picked");
  expect(existsSync(target.path)).toBe(false);

  let connections = 0;
  const server = createServer((_request, response) => response.end()).listen(0, "127.0.0.1");
  server.on("connection", () => connections++);
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}/`;
  const fetched = (url) =>
    fetch(url, { mode: "no-cors" }).then(
      () => "answered",
      () => "refused",
    );
  expect(await page.evaluate(fetched, url)).toBe("refused");
  expect(await page.evaluate((url) => window.open(url), url)).toBeNull();
  await page.evaluate((url) => location.assign(url), url);
  expect(await codeOf("project.current", {})).toBeUndefined();
  expect(page.url()).toBe("chartmark://app/index.html");
  expect(await page.evaluate(() => Notification.requestPermission())).toBe("denied");
  expect(connections).toBe(0);
  expect(await fetched(url)).toBe("answered");

  const session = await app.electron.evaluate(({ BrowserWindow }) => {
    const { session } = BrowserWindow.getAllWindows()[0].webContents;
    return { onDisk: session.isPersistent(), languages: session.getSpellCheckerLanguages() };
  });
  expect(session).toEqual({ onDisk: false, languages: [] });
  expect(app.faults.splice(0).join()).toContain("Content Security Policy");
});
