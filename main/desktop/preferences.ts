import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { defaultAnnotator } from "../api/annotator.ts";
import { writeWhole } from "../formats/output-file.ts";
import { LANGUAGES, preferences, type Language, type Preferences } from "./contract.ts";

const DEFAULTS: Preferences = {
  language: "system",
  idleMinutes: 15,
  annotator: defaultAnnotator(),
};

function read(file: string): Preferences {
  try {
    return preferences.parse({ ...DEFAULTS, ...JSON.parse(readFileSync(file, "utf8")) });
  } catch {
    return DEFAULTS;
  }
}

export class StoredPreferences {
  current: Preferences;
  readonly #file: string;
  readonly systemLanguage: Language;

  /** `systemLanguages` are tags such as "sv-SE", the most wanted first. */
  constructor(folder: string, systemLanguages: string[]) {
    this.#file = join(folder, "preferences.json");
    this.current = read(this.#file);
    const spoken = systemLanguages.flatMap((tag) =>
      LANGUAGES.filter((language) => language === tag.split(/[-_]/)[0]),
    );
    this.systemLanguage = spoken[0] ?? "en";
  }

  get language(): Language {
    const { language } = this.current;
    return language === "system" ? this.systemLanguage : language;
  }

  /** Where the profile cannot be written, as on some managed computers, they hold until quitting. */
  async change(changes: Partial<Preferences>): Promise<void> {
    const before = this.current;
    this.current = { ...before, ...changes };
    if (isDeepStrictEqual(before, this.current)) return;
    await writeWhole(this.#file, JSON.stringify(this.current), { overwrite: true }).catch(() => {});
  }
}
