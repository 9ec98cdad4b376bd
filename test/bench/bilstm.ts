import { Random } from "../../main/learning/random.ts";
import { byName, newState } from "../../main/learning/shared-state.ts";
import { openTeam } from "../../main/learning/team.ts";
import { LESSON, lesson, type Setup } from "../../main/recipes/char-bilstm/lesson.ts";
import { openNetwork } from "../../main/recipes/char-bilstm/tagger.ts";
import { peer } from "./runs.ts";
import { median, printTable, thousands, times } from "./tables.ts";

const SIZE = { depth: 3, width: 128, window: 60, dropout: 0, characters: 120, labels: 4 };
const [BATCH, WINDOWS] = [64, 1000];

interface Speeds {
  trainCharsPerSecond: number;
  tagCharsPerSecond: number;
}

async function charactersPerSecond(step: (i: number) => Promise<unknown>): Promise<number> {
  const milliseconds = [];
  for (let i = 0; i < 60; i++) {
    const started = performance.now();
    await step(i % 10);
    milliseconds.push(performance.now() - started);
  }
  return (1000 * BATCH * SIZE.window) / median(milliseconds);
}

async function ours(): Promise<Speeds> {
  const random = new Random(1);
  const length = WINDOWS * SIZE.window;
  const ids = Int32Array.from({ length }, () => random.below(SIZE.characters));
  const labels = Uint16Array.from({ length }, () => random.below(SIZE.labels));
  const places = Int32Array.from({ length: 3 * WINDOWS }, (_, i) =>
    i % 3 === 2 ? length : Math.floor(i / 3) * SIZE.window,
  );
  const setup: Setup = {
    size: SIZE,
    windows: { ids, labels, places },
    deal: { examples: WINDOWS, perStep: BATCH, seed: 1 },
  };
  const plan = { module: LESSON, setup, optimizer: { name: "adam" }, seed: 1 } as const;
  const { parameters } = lesson(setup, { index: 0, count: 1 }).net;
  const state = newState(parameters, plan.optimizer, 2, random);
  const team = await openTeam(plan, state, "cpu");
  const trainCharsPerSecond = await charactersPerSecond((step) => team.step(step, 0.002)).finally(
    team.close,
  );
  const session = await openNetwork(SIZE, byName(parameters, state.values), "cpu");
  const batch = { ids: ids.subarray(0, BATCH * SIZE.window) };
  return {
    trainCharsPerSecond,
    tagCharsPerSecond: await charactersPerSecond(() => session.run(batch)).finally(session.close),
  };
}

/** Our step has the embedding, the softmax and Adam too; PyTorch's has only the LSTMs. */
export async function bilstm(): Promise<void> {
  const own = await ours();
  const [small, same, one] = [
    await peer<Speeds>("bilstm", "2", "30"),
    await peer<Speeds>("bilstm", "2", String(BATCH)),
    await peer<Speeds>("bilstm", "1", "30"),
  ];
  const row = (name: string, a: number, b: number): string[] => [
    name,
    thousands(a),
    thousands(b),
    times(a / b),
  ];
  printTable(
    "The BiLSTM, characters a second",
    ["Job", "Chartmark", "PyTorch", "Ratio"],
    [
      row(
        "Training, two cores, both at 64 windows a step",
        own.trainCharsPerSecond,
        same.trainCharsPerSecond,
      ),
      row("The same, PyTorch at 30 windows", own.trainCharsPerSecond, small.trainCharsPerSecond),
      row(
        "The network alone, one core (ours in int8)",
        own.tagCharsPerSecond,
        one.tagCharsPerSecond,
      ),
    ],
  );
}
