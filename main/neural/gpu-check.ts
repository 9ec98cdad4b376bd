// A subprocess that exits with 0 if the provider named on its command line can run a graph.
import type { Provider } from "./device.ts";
import { tanh } from "./operators.ts";
import { openSession } from "./session.ts";
import { feed } from "./value.ts";

const graph = { outputs: { y: tanh(feed("x", { rows: 1, columns: 1 })) } };
const session = await openSession(graph, process.argv[2] as Provider);
await session.run({ x: Float32Array.of(1) });
await session.close();
