import type * as Runtime from "onnxruntime-node";
import type { Provider } from "./device.ts";
import { encodeGraph, valuesOf, type Graph } from "./onnx.ts";
import { typeOf, type Numbers } from "./value.ts";

/** A feed whose columns depend on the batch too says how many it has. */
export type Feeds = Record<string, Numbers | { data: Numbers; columns: number }>;
export type Results = Record<string, Float32Array>;

export interface Session {
  run: (feeds: Feeds) => Promise<Results>;
  close: () => Promise<void>;
}

async function loadRuntime(): Promise<typeof Runtime.default> {
  // A worker's process.env is only a copy, so setting it here would not be enough.
  if (process.env.ORT_DISABLE_TELEMETRY !== "1") {
    throw new Error("ONNX Runtime sends telemetry unless ORT_DISABLE_TELEMETRY=1 is set first.");
  }
  return (await import("onnxruntime-node")).default;
}

/** A session on one thread: two of them in two threads beat one on two. */
export async function openSession(graph: Graph, provider: Provider = "cpu"): Promise<Session> {
  const { InferenceSession, Tensor } = await loadRuntime();
  const columnsOf = new Map<string, number>();
  for (const value of valuesOf(graph)) {
    const name = graph.given?.get(value) ?? (value.source.kind === "feed" && value.source.name);
    if (name) columnsOf.set(name, value.columns);
  }
  const session = await InferenceSession.create(encodeGraph(graph), {
    executionProviders: [provider],
    intraOpNumThreads: 1,
    // The graphs are built as they should run, and the optimizer takes seconds on unrolled ones.
    graphOptimizationLevel: "disabled",
    // DirectML does not support memory patterns.
    enableMemPattern: provider === "cpu",
    logSeverityLevel: 4,
  });
  return {
    async run(feeds) {
      const tensors: Record<string, Runtime.Tensor> = {};
      for (const [name, known] of columnsOf) {
        const given = feeds[name];
        const { data, columns } = "data" in given ? given : { data: given, columns: known };
        tensors[name] = new Tensor(typeOf(data), data, [data.length / columns, columns]);
      }
      const results = Object.entries(await session.run(tensors));
      return Object.fromEntries(results.map(([name, { data }]) => [name, data as Float32Array]));
    },
    close: () => session.release(),
  };
}
