import { linear } from "../../neural/layers/linear.ts";
import type { Network, Parameter } from "../../neural/network.ts";
import { add, gather, hardTanh, segmentMax, split, unfold } from "../../neural/operators.ts";
import { ANY, feed, type Value } from "../../neural/value.ts";

export interface Size {
  vocabulary: number;
  width: number;
  window: number;
  hidden: number;
}
const X = (globalThis as any).X ?? {};

export function embeddingTable({ vocabulary, width }: Size): Parameter {
  return { name: "embeddings", rows: vocabulary, columns: width, spread: X.spread ?? 0.3 };
}

/** As in Collobert et al. 2011, section 3.4.3, a layer's learning rate falls with its fan-in. */
export function layer(net: Network, name: string, input: Value, columns: number): Value {
  return linear(net, name, input, columns, { rate: input.columns ** -(X.fan ?? 0.5) });
}

/** Wu et al. 2015, figure 1: each token's score for each tag. */
export function sentenceNetwork(net: Network, size: Size, tags: number): Value {
  const members = feed("members", { rows: ANY, columns: ANY }, "int32");
  const owners = feed("owners", { rows: ANY, columns: 1 }, "int32");
  const windows = unfold(net.lookup("tokens", embeddingTable(size)), size.window);
  const [local, convolved] = split(layer(net, "windows", windows, 2 * size.hidden), "columns", 2);
  // One layer over [window, global features], with the global part worked out once a sentence.
  const global = layer(net, "global", segmentMax(convolved, members, owners), size.hidden);
  return layer(net, "tags", hardTanh(add(local, gather(global, owners))), tags);
}
