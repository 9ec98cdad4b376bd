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

export function embeddingTable({ vocabulary, width }: Size): Parameter {
  return { name: "embeddings", rows: vocabulary, columns: width, spread: 0.3 };
}

/** A layer's steps shrink with its fan-in, so that one learning rate suits them all. */
function layer(net: Network, name: string, input: Value, columns: number): Value {
  return linear(net, name, input, columns, { rate: 1 / Math.sqrt(input.columns) });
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
