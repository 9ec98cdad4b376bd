// Prints the CPU time and memory of a transformer's work on one thread, after a first turn to warm up.
//   time-transformer.ts float32|int8 FOLDER TEXTS.json
//   time-transformer.ts steps FOLDER BATCHES.json    writes the batches, for the peer
import { readFileSync, writeFileSync } from "node:fs";
import { dealer, randomFor } from "../../main/learning/lesson.ts";
import { byName, newState } from "../../main/learning/shared-state.ts";
import { openTeam } from "../../main/learning/team.ts";
import { inInt8, openTagger } from "../../main/recipes/open.ts";
import { planFineTuning } from "../../main/recipes/transformer/fine-tuning.ts";
import { lesson, type Setup } from "../../main/recipes/transformer/lesson.ts";
import { transformerSettings } from "../../main/recipes/transformer/settings.ts";
import { loadModel } from "../../main/workflows/model-files.ts";
import { NCBI, notesIn } from "./corpora.ts";

const STEPS = 7;
const [job, folder, path] = process.argv.slice(2);
const model = loadModel(folder);

async function printCost(
  first: () => Promise<unknown>,
  rest: () => Promise<unknown>,
): Promise<void> {
  await first();
  const started = process.cpuUsage();
  await rest();
  const { user, system } = process.cpuUsage(started);
  const megabytes = process.resourceUsage().maxRSS / 1024;
  console.log(JSON.stringify({ seconds: (user + system) / 1e6, megabytes }));
}

if (job === "steps") {
  const gold = await notesIn(NCBI.labels[0]);
  const data = { gold, dev: [], terms: [], unlabelled: [], base: model };
  const run = { seed: 1, threads: 1 };
  const { course } = await planFineTuning(data, transformerSettings.parse({}), run);
  const [setup, shard] = [course.setup as Setup, { index: 0, count: 1 }];
  const examplesAt = dealer(setup.deal, shard);
  const batches = Array.from({ length: STEPS }, (_, step) =>
    examplesAt(step).map((i) => ({
      ids: [...setup.examples[i].ids],
      labels: [...setup.examples[i].labels],
    })),
  );
  writeFileSync(path, JSON.stringify(batches));
  const { parameters } = lesson(setup, shard).net;
  const state = newState(parameters, course.optimizer, 1, randomFor(1));
  course.start!(byName(parameters, state.values));
  const team = await openTeam({ ...course, ...run }, state, "cpu");
  const step = (i: number): Promise<unknown> => team.step(i, course.rate(i));
  await printCost(
    () => step(0),
    () => Array.fromAsync({ length: STEPS - 1 }, (_, i) => step(i + 1)),
  );
} else {
  const [first, ...rest] = JSON.parse(readFileSync(path, "utf8")) as string[];
  const machine = { threads: 1, device: "cpu" } as const;
  const { tag } = await openTagger(job === "int8" ? inInt8(model) : model, machine);
  await printCost(
    () => tag([first]),
    () => tag(rest),
  );
}
