import { expect, test } from "vitest";
import { StoredPreferences } from "../../main/desktop/preferences.ts";
import { scratch } from "../api/scratch.ts";

const file = scratch();

test("the language is the system's first that there are words for, until one is chosen", async () => {
  const languageOf = (...tags) => new StoredPreferences(file(), tags).language;
  expect([
    languageOf("fi-FI", "sv-FI", "en"),
    languageOf("zh-Hans-CN"),
    languageOf("de"),
    languageOf(),
  ]).toEqual(["sv", "zh", "en", "en"]);
  await new StoredPreferences(file(), ["sv"]).change({ language: "zh" });
  expect(languageOf("sv")).toBe("zh");
});

test("a damaged file leaves idle locking on", () => {
  file("preferences.json", '{"idleMinutes": ');
  expect(new StoredPreferences(file(), []).current.idleMinutes).toBe(15);
});
