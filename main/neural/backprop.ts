import type { Provider } from "./device.ts";
import { gradients } from "./gradients.ts";
import { valuesOf, type Graph } from "./onnx.ts";
import { openSession, type Feeds, type Results, type Session } from "./session.ts";
import { constant, feed, inOrder, type Value } from "./value.ts";

/** A loss that the host works out, as a CRF's is: it fills in the gradient of the scores. */
type HostLoss = (scores: Float32Array, gradient: Float32Array) => number;

export interface Backprop {
  run: (feeds: Feeds, hostLoss?: HostLoss) => Promise<{ loss: number; gradients: Results }>;
  close: () => Promise<void>;
}

/** An output cannot share its name with a feed. */
const GRADIENT = "gradient.";

function gradientOutputs(
  output: Value,
  seed: Value,
  wanted: Map<string, Value>,
): Record<string, Value> {
  const found = gradients(output, seed, [...wanted.values()]);
  return Object.fromEntries([...wanted.keys()].map((name, i) => [GRADIENT + name, found[i]]));
}

function gradientsIn(results: Results, wanted: Map<string, Value>): Results {
  return Object.fromEntries([...wanted.keys()].map((name) => [name, results[GRADIENT + name]]));
}

async function inOneGraph(
  loss: Value,
  wanted: Map<string, Value>,
  open: (graph: Graph) => Promise<Session>,
): Promise<Backprop> {
  const outputs = gradientOutputs(loss, constant(Float32Array.of(1), [1, 1]), wanted);
  const session = await open({ outputs: { ...outputs, loss } });
  return {
    async run(feeds) {
      const results = await session.run(feeds);
      return { loss: results.loss[0], gradients: gradientsIn(results, wanted) };
    },
    close: session.close,
  };
}

/** The forward graph hands over what the backward one needs, but for what is cheaper to redo. */
async function inTwoGraphs(
  scores: Value,
  wanted: Map<string, Value>,
  open: (graph: Graph) => Promise<Session>,
): Promise<Backprop> {
  const outputs = gradientOutputs(scores, feed("scoresGradient", scores), wanted);
  const forwardValues = new Set(valuesOf({ outputs: { scores } }));
  const isKept = (value: Value): boolean =>
    forwardValues.has(value) &&
    value.derivation !== undefined &&
    value.derivation.name !== "unfold";
  const needed = inOrder(Object.values(outputs), (value) =>
    value.source.kind === "call" && !isKept(value) ? value.source.call.inputs : [],
  );
  const given = new Map(needed.filter(isKept).map((value, i) => [value, `kept${i}`]));
  const kept = Object.fromEntries([...given].map(([value, name]) => [name, value]));
  const forward = await open({ outputs: { ...kept, scores } });
  const backward = await open({ outputs, given });
  return {
    async run(feeds, hostLoss) {
      const results = await forward.run(feeds);
      const scoresGradient = new Float32Array(results.scores.length);
      const loss = hostLoss!(results.scores, scoresGradient);
      const found = await backward.run({ ...feeds, ...results, scoresGradient });
      return { loss, gradients: gradientsIn(found, wanted) };
    },
    async close() {
      await forward.close();
      await backward.close();
    },
  };
}

/** An output of one number is the loss itself; any other holds scores for a loss on the host. */
export function openBackprop(
  output: Value,
  wanted: Map<string, Value>,
  provider: Provider,
  threads?: number,
): Promise<Backprop> {
  const isLoss = output.rows === 1 && output.columns === 1;
  return (isLoss ? inOneGraph : inTwoGraphs)(output, wanted, (graph) =>
    openSession(graph, provider, threads),
  );
}
