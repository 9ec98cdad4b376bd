import { derived, multiply } from "./operators.ts";
import type { Feeds } from "./session.ts";
import { ANY, call, feed, integers, reshape, type Value } from "./value.ts";

/**
 * Sequences lie end to end, a row a token, so that no other layer works on padding. Attention
 * alone pads them, into a matrix for each head of each sequence. These feeds map between the two.
 */
export interface Sequences {
  heads: number;
  /** For each place in each padded matrix, the token and head that it holds. */
  slots: Value;
  /** For each head of each token, its place. */
  places: Value;
  /** For each place, 0, or a score so low that padding gets no attention. */
  padding: Value;
}

const NEVER = -1e30;

export function sequences(heads: number): Sequences {
  const padded = { rows: ANY, columns: ANY };
  return {
    heads,
    slots: feed("slots", padded, "int32"),
    places: feed("places", { rows: ANY, columns: heads }, "int32"),
    padding: feed("padding", padded),
  };
}

export function sequenceFeeds(lengths: number[], heads: number): Feeds {
  const columns = Math.max(...lengths);
  const slots = new Int32Array(lengths.length * heads * columns);
  const padding = new Float32Array(slots.length).fill(NEVER);
  const places = new Int32Array(lengths.reduce((sum, length) => sum + length) * heads);
  let slot = 0;
  lengths.forEach((length, sequence) => {
    for (let token = 0; token < length; token++) {
      for (let head = 0; head < heads; head++, slot++) {
        const place = (sequence * heads + head) * columns + token;
        places[slot] = place;
        slots[place] = slot;
        padding[place] = 0;
      }
    }
  });
  return { slots: { data: slots, columns }, padding: { data: padding, columns }, places };
}

/**
 * softmax(Q Kᵀ / √d) V in each head (Vaswani et al. 2017). `dropout` has a row for each token, with
 * at least a sequence's length of columns for each head.
 */
export function attention(
  query: Value,
  key: Value,
  value: Value,
  { heads, slots, places, padding }: Sequences,
  dropout?: Value,
): Value {
  // Stacks of matrices have no `Shape`, so all values in here borrow the query's.
  const op = (operator: string, ...inputs: Value[]): Value => call(operator, inputs, query);
  const size = query.columns / heads;
  const stack = (rows: Value): Value =>
    op("Gather", reshape(rows, [-1, rows.columns / heads]), slots);
  const unstack = (stacked: Value): Value =>
    reshape(op("Gather", reshape(stacked, [-1, size]), places), [-1, query.columns]);
  const product = (left: Value, right: Value, alpha: number, turned = {}): Value =>
    call("com.microsoft.FusedMatMul", [left, right], query, { alpha: { float: alpha }, ...turned });
  const scale = 1 / Math.sqrt(size);

  const [q, k, v] = [query, key, value].map(stack);
  const scores = op("Add", product(q, k, scale, { transB: 1 }), reshape(padding, [0, 1, -1]));
  const weights = op("Softmax", scores);
  const length = call("Shape", [slots], slots, { start: 1 });
  const mask = dropout && op("Slice", stack(dropout), integers(0), length, integers(2));
  const kept = mask ? multiply(weights, mask) : weights;

  function backward(gradient: Value): Value[] {
    const isToken = op("Exp", reshape(padding, [0, -1, 1]));
    const g = op("Mul", stack(gradient), isToken);
    const weighted = op("Mul", product(g, v, 1, { transB: 1 }), kept);
    const ofScores = op(
      "Sub",
      weighted,
      op("Mul", weights, op("ReduceSum", weighted, integers(2))),
    );
    return [
      product(ofScores, k, scale),
      product(ofScores, q, scale, { transA: 1 }),
      product(kept, g, 1, { transA: 1 }),
    ].map(unstack);
  }

  return derived(unstack(product(kept, v, 1)), { name: "attention", query, key, value, backward });
}
