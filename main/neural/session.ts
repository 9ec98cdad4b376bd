import type * as Runtime from "onnxruntime-node";
import type { Provider } from "./device.ts";
import { selfContained } from "./foreign.ts";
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

async function create(
  bytes: Uint8Array,
  provider: Provider,
  threads: number,
  graphOptimizationLevel: "all" | "disabled",
): Promise<Runtime.InferenceSession> {
  return (await loadRuntime()).InferenceSession.create(bytes, {
    executionProviders: [provider],
    intraOpNumThreads: threads,
    graphOptimizationLevel,
    // DirectML does not support memory patterns.
    enableMemPattern: provider === "cpu",
    logSeverityLevel: 4,
    // A thread that spins while it waits takes a core from the rest of the program.
    extra: { session: { intra_op: { allow_spinning: "0" }, load_model_format: "ONNX" } },
  });
}

/** For a small network, two sessions on a thread each beat one session on two threads. */
export async function openSession(
  graph: Graph,
  provider: Provider = "cpu",
  threads = 1,
): Promise<Session> {
  const { Tensor } = await loadRuntime();
  const columnsOf = new Map<string, number>();
  for (const value of valuesOf(graph)) {
    const name = graph.given?.get(value) ?? (value.source.kind === "feed" && value.source.name);
    if (name) columnsOf.set(name, value.columns);
  }
  // The graphs are built as they should run, and the optimizer takes seconds on unrolled ones.
  const session = await create(encodeGraph(graph), provider, threads, "disabled");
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

export interface FileSession {
  /** The inputs that take any number of rows. */
  batched: string[];
  /** Feeds those that the file asks for of these matrices of whole numbers. */
  run: (
    feeds: Record<string, Int32Array>,
    columns: number,
  ) => Promise<{ data: Float32Array; dimensions: readonly number[] }>;
  close: () => Promise<void>;
}

/** Runs someone else's ONNX file, for its output `wanted` or else its first. */
export async function openFile(
  bytes: Uint8Array,
  wanted: string,
  provider: Provider,
  threads: number,
): Promise<FileSession> {
  const { Tensor } = await loadRuntime();
  const session = await create(selfContained(bytes), provider, threads, "all");
  const inputs = session.inputMetadata.filter((input) => input.isTensor);
  const output = session.outputNames.includes(wanted) ? wanted : session.outputNames[0];
  return {
    batched: inputs.filter(({ shape }) => !(Number(shape[0]) > 0)).map(({ name }) => name),
    async run(feeds, columns) {
      const tensors = inputs.map(({ name, type }) => {
        const data = type === "int64" ? BigInt64Array.from(feeds[name], BigInt) : feeds[name];
        return [name, new Tensor(typeOf(data), data, [data.length / columns, columns])] as const;
      });
      const { data, dims, type } = (await session.run(Object.fromEntries(tensors), [output]))[
        output
      ];
      const { buffer, byteOffset, length } = data as Float32Array;
      const floats = new { float16: Float16Array, float32: Float32Array }[type as "float32"](
        buffer as ArrayBuffer,
        byteOffset,
        length,
      );
      return { data: new Float32Array(floats), dimensions: dims };
    },
    close: () => session.release(),
  };
}
