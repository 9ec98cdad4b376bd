import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { Random } from "../../main/learning/random.ts";

/** A folder for one test file. The function gives a path in it, and writes the file if asked. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "chartmark-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return (name = "", content?: string | Uint8Array) => {
    if (content !== undefined) writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
}

export const jsonl = (notes: object[]) => notes.map((note) => `${JSON.stringify(note)}\n`).join("");

export const TERMS = "term\tlabel\nfever\tdisorder\ncough\tdisorder\naspirin\tdrug\n";

/** Synthetic notes with one disorder and one drug each. `TERMS` has some of both. */
export function goldNotes(prefix: string, count: number) {
  const random = new Random(count);
  return Array.from({ length: count }, (_, i) => {
    const disorder = ["fever", "cough", "asthma"][random.below(3)];
    const drug = ["aspirin", "insulin"][random.below(2)];
    const text = `Visit ${prefix}${i} 🙂: has ${disorder} and takes ${drug} daily.`;
    // The emoji is one code point and two UTF-16 units.
    const span = (word: string, category: string): [number, number, string] => [
      text.indexOf(word) - 1,
      text.indexOf(word) - 1 + word.length,
      category,
    ];
    return { id: `${prefix}${i}`, text, label: [span(disorder, "disorder"), span(drug, "drug")] };
  });
}

/** How many of the notes' spans `TERMS` lists. */
export const listed = (notes: { text: string }[]) =>
  notes.flatMap(({ text }) => text.match(/fever|cough|aspirin/g) ?? []).length;
