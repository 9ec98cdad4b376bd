import { linear } from "../../neural/layers/linear.ts";
import { lstmStack, type LstmSize } from "../../neural/layers/lstm.ts";
import type { Network } from "../../neural/network.ts";
import { concat, gather, logSoftmax } from "../../neural/operators.ts";
import { ANY, feed, type Value } from "../../neural/value.ts";

export interface CharBiLstmSize extends LstmSize {
  characters: number;
  /** The categories, and one for characters outside any span. */
  labels: number;
}

/** Almgren et al. 2016, section 4.1: each character's log-probability of each label. */
export function charBiLstm(net: Network, size: CharBiLstmSize, rows: number = ANY): Value {
  const ids = feed("ids", { rows, columns: 1 }, "int32");
  const table = { name: "characters", rows: size.characters, columns: size.width, spread: 1 };
  const embedded = net.dropout(gather(net.parameter(table), ids), size.dropout);
  const forward = lstmStack(net, embedded, size, "forward");
  const backward = lstmStack(net, embedded, size, "reverse");
  return logSoftmax(linear(net, "labels", concat([forward, backward], "columns"), size.labels));
}
