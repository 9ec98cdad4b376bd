import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../learning/root.ts";
import type { Cue, Effect, Place } from "../terms/cues.ts";

const LANGUAGES = ["swedish", "chinese", "english"];

let defaults: Cue[] | undefined;

/** Each file lists phrases under an effect, or under a qualifier and a place. */
function cuesIn(language: string): Cue[] {
  const path = join(ROOT, "resources", "cues", `${language}.json`);
  const groups = JSON.parse(readFileSync(path, "utf8")) as Record<string, string[]>;
  return Object.entries(groups).flatMap(([group, phrases]) => {
    const [effect, place] = group.split(" ") as [Effect, Place?];
    return phrases.map((phrase) => (place ? { phrase, effect, place } : { phrase, effect }));
  });
}

/** The bundled cues of all three languages. */
export function defaultCues(): readonly Cue[] {
  return (defaults ??= LANGUAGES.flatMap(cuesIn));
}
