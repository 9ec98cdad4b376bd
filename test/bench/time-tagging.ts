// time-tagging.ts MODEL NOTES THREADS: prints the characters a second from text to spans.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../main/learning/root.ts";
import { decodeModel } from "../../main/learning/model-file.ts";
import type * as Open from "../../main/recipes/open.ts";
import { notesIn } from "./corpora.ts";

// The built code, since threads take longer to start from source.
const { openTagger } = (await import(join(ROOT, "dist/main/recipes/open.js"))) as typeof Open;
const [model, path, threads] = process.argv.slice(2);
const texts = (await notesIn(path)).map((note) => note.text);
const tagger = await openTagger(decodeModel(readFileSync(model)), {
  threads: Number(threads),
  device: "cpu",
});
const started = performance.now();
await tagger.tag(texts);
console.log(
  (1000 * texts.reduce((sum, text) => sum + text.length, 0)) / (performance.now() - started),
);
await tagger.close();
