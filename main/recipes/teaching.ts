import { z } from "zod";
import { categoriesOf } from "../learning/distant.ts";
import { fingerprint } from "../learning/fingerprints.ts";
import type { Model } from "../learning/model-file.ts";
import { jsonPart, readJson, type Parts } from "../learning/parts.ts";
import { Random } from "../learning/random.ts";
import { devOrHeldOut } from "../learning/splits.ts";
import { Stages } from "../learning/stages.ts";
import type { TrainingData, TrainingRun } from "../learning/training.ts";
import { atMost } from "../learning/validation.ts";
import type { AnnotatedNote, Note, Span } from "../text/note.ts";
import { UserError } from "../text/user-error.ts";
import { inInt8, openTagger } from "./open.ts";
import { recipeNamed } from "./table.ts";

/** About a million words: `fast` then passes over them five times. */
const MOST_CHARACTERS = 5_000_000;
const STAGES = 10;
const HELD_OUT = 0.05;

/** The student's name for each of the teacher's categories that it learns. */
function namesOf({ card }: Model, gold: AnnotatedNote[]): Map<string, string> {
  const wanted = gold.length > 0 ? categoriesOf(gold) : card.categories;
  return new Map(
    wanted.map((name) => {
      const own =
        card.categories.find((each) => each === name) ??
        card.categories.find((each) => each.toLowerCase() === name.toLowerCase());
      if (own !== undefined) return [own, name];
      // Its notes would teach that the category never occurs.
      const message = `The teacher does not find the gold's category ${name}. Choose another teacher, or train without the gold.`;
      throw new UserError("unrelated-teacher", message);
    }),
  );
}

/** A sample of the unlabelled notes, each text once, and none that is also in the gold. */
function untaught({ gold, dev, unlabelled }: TrainingData, seed: number): Note[] {
  const known = new Set([...gold, ...dev, { text: "" }].map(({ text }) => fingerprint(text)));
  const fresh = unlabelled.filter(({ text }) => known.size < known.add(fingerprint(text)).size);
  if (fresh.length > 0) return atMost(new Random(seed).shuffle(fresh), MOST_CHARACTERS);
  throw new UserError("nothing-to-learn", "A teacher needs unlabelled notes to tag.");
}

/** In stages, so that a stopped run keeps what was tagged. */
async function tagAll(
  teacher: Model,
  notes: Note[],
  stages: Stages,
  run: TrainingRun,
): Promise<Span[][]> {
  const share = (recipeNamed(teacher.card.recipe).large ? 0.8 : 0.1) / STAGES;
  const tagger = await openTagger(run.device === "gpu" ? teacher : inInt8(teacher), run);
  const found: Span[][][] = [];
  try {
    for (let stage = 0; stage < STAGES; stage++) {
      const [start, end] = [stage, stage + 1].map((i) => Math.ceil((i * notes.length) / STAGES));
      const parts = await stages.next(share, async ({ report }): Promise<Parts> => {
        report({ stage: "tagging", fraction: 0 });
        return {
          spans: jsonPart(await tagger.tag(notes.slice(start, end).map(({ text }) => text))),
        };
      });
      found.push(readJson(parts, "spans", z.array(z.array(z.custom<Span>()))));
    }
  } finally {
    await tagger.close();
  }
  return found.flat();
}

/** Distillation: the data with a teacher's notes among the gold, and what is left of the run. */
export async function withTeaching(
  data: TrainingData,
  run: TrainingRun,
): Promise<{ data: TrainingData; taught: number; rest: TrainingRun }> {
  const { teacher } = data;
  if (!teacher) return { data, taught: 0, rest: run };
  const names = namesOf(teacher, data.gold);
  const notes = untaught(data, run.seed);
  const stages = new Stages(run);
  const taught = (await tagAll(teacher, notes, stages, run)).map((spans, i) => ({
    ...notes[i],
    spans: spans
      .filter(({ category }) => names.has(category))
      .map(({ start, end, category }) => ({ start, end, category: names.get(category)! })),
  }));
  if (data.gold.length === 0 && taught.every(({ spans }) => spans.length === 0)) {
    throw new UserError("nothing-to-learn", "The teacher found nothing in the unlabelled notes.");
  }
  // Progress is judged by people's labels, where there are any.
  const { training, heldOut } = devOrHeldOut(data.gold, data.dev, HELD_OUT, run.seed);
  const all = { ...data, gold: [...training, ...taught], dev: heldOut };
  return { data: all, taught: taught.length, rest: stages.last() };
}
