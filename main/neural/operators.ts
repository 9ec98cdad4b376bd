import {
  ANY,
  call,
  integers,
  reshape,
  scalar,
  type Axis,
  type Call,
  type Shape,
  type Source,
  type Value,
} from "./value.ts";

const AXES: Record<Axis, number> = { rows: 0, columns: 1 };

export function derived(value: Value, derivation: Value["derivation"]): Value {
  return { ...value, derivation };
}

function broadcast(left: Shape, right: Shape): Shape {
  const rows = left.rows === 1 ? right.rows : left.rows;
  return { rows, columns: Math.max(left.columns, right.columns) };
}

/** `left · right + addend`, where the addend may be a single row. */
export function matmul(left: Value, right: Value, addend?: Value): Value {
  const product = call("Gemm", [left, right, addend], { rows: left.rows, columns: right.columns });
  return derived(product, { name: "matmul", left, right, addend });
}

/** `input · weightᵀ + bias`: the weight has a row for each output, as PyTorch keeps it. */
export function dense(input: Value, weight: Value, bias: Value): Value {
  const shape = { rows: input.rows, columns: weight.rows };
  const product = call("Gemm", [input, weight, bias], shape, { transB: 1 });
  return derived(product, { name: "dense", input, weight, bias });
}

export function add(left: Value, right: Value): Value {
  return derived(call("Add", [left, right], broadcast(left, right)), { name: "add", left, right });
}

export function multiply(left: Value, right: Value): Value {
  const product = call("Mul", [left, right], broadcast(left, right));
  return derived(product, { name: "multiply", left, right });
}

export function sigmoid(input: Value): Value {
  return derived(call("Sigmoid", [input], input), { name: "sigmoid", input });
}

export function tanh(input: Value): Value {
  return derived(call("Tanh", [input], input), { name: "tanh", input });
}

export function relu(input: Value): Value {
  return derived(call("Relu", [input], input), { name: "relu", input });
}

export function hardTanh(input: Value): Value {
  const clipped = call("Clip", [input, scalar(-1), scalar(1)], input);
  return derived(clipped, { name: "hardTanh", input });
}

/** `x · Φ(x)`, exactly (Hendrycks and Gimpel 2016). */
export function gelu(input: Value): Value {
  return derived(call("com.microsoft.Gelu", [input], input), { name: "gelu", input });
}

/** Each row at mean 0 and variance 1, times the gain, plus the bias (Ba et al. 2016). */
export function layerNorm(input: Value, gain: Value, bias: Value, epsilon: number): Value {
  const node: Call = {
    operator: "LayerNormalization",
    inputs: [input, reshape(gain, [-1]), reshape(bias, [-1])],
    attributes: { axis: 1, epsilon: { float: epsilon } },
    outputs: 3,
  };
  const [result, mean, inverseDeviation] = [input.columns, 1, 1].map((columns, output): Value => ({
    rows: input.rows,
    columns,
    type: "float32",
    source: { kind: "call", call: node, output },
  }));
  return derived(result, { name: "layerNorm", input, gain, bias, mean, inverseDeviation });
}

export function logSoftmax(input: Value): Value {
  return derived(call("LogSoftmax", [input], input, { axis: 1 }), { name: "logSoftmax", input });
}

/** The sum of all elements. */
export function sum(input: Value): Value {
  return derived(call("ReduceSum", [input], { rows: 1, columns: 1 }), { name: "sum", input });
}

/** Parts joined by rows must be equally tall. */
export function concat(parts: Value[], axis: Axis): Value {
  if (parts.length === 1) return parts[0];
  const size = parts[0][axis] === ANY ? ANY : parts.reduce((total, part) => total + part[axis], 0);
  const joined = call("Concat", parts, { ...parts[0], [axis]: size }, { axis: AXES[axis] });
  return derived(joined, { name: "concat", parts, axis });
}

/** WebGPU promises a shader only eight buffers, and the input takes one. */
const MOST_OUTPUTS = 7;

/** Into a number of equal parts, or into parts of the given sizes. */
export function split(input: Value, axis: Axis, into: number | number[]): Value[] {
  const equal = typeof into === "number";
  const sizes = equal
    ? Array.from({ length: into }, () => (input[axis] === ANY ? ANY : input[axis] / into))
    : into;
  const node: Call = {
    operator: "Split",
    inputs: equal ? [input] : [input, integers(...into)],
    attributes: { axis: AXES[axis], ...(equal && { num_outputs: into }) },
    outputs: sizes.length,
  };
  const parts: Value[] = [];
  let end = 0;
  sizes.forEach((size, output) => {
    const bounds = [integers(end), integers((end += size)), integers(AXES[axis])];
    const source: Source =
      sizes.length > MOST_OUTPUTS && size !== ANY
        ? call("Slice", [input, ...bounds], input).source
        : { kind: "call", call: node, output };
    parts.push({
      ...input,
      [axis]: size,
      source,
      derivation: { name: "split", input, parts, axis },
    });
  });
  return parts;
}

/** The table's rows at `ids`, which is one column. */
export function gather(table: Value, ids: Value): Value {
  const rows = call("Gather", [table, reshape(ids, [-1])], { ...table, rows: ids.rows });
  return derived(rows, { name: "gather", table, ids });
}

/** Row `t` of the result is row `t + offset` of the input, and zero past either end. */
export function shift(input: Value, offset: number): Value {
  // A negative pad removes rows.
  return offset === 0 ? input : call("Pad", [input, integers(-offset, 0, offset, 0)], input);
}

/** Where each of a window's rows lies, from its middle row. */
export function windowOffsets(width: number, dilation: number): number[] {
  return Array.from({ length: width }, (_, k) => (k - (width - 1) / 2) * dilation);
}

/** Each row's window of neighbours, side by side: a product with it is a convolution. */
export function unfold(input: Value, width: number, dilation = 1): Value {
  const shifted = windowOffsets(width, dilation).map((offset) => shift(input, offset));
  const shape = { rows: input.rows, columns: width * input.columns };
  const windows = call("Concat", shifted, shape, { axis: 1 });
  return derived(windows, { name: "unfold", input, width, dilation });
}

/**
 * Each column's maximum in each segment of rows. Row `s` of `members` lists the rows of segment
 * `s`, repeating one to fill up; `owners` gives each row's segment.
 */
export function segmentMax(input: Value, members: Value, owners: Value): Value {
  const shape = { rows: members.rows, columns: input.columns };
  const grouped = call("Gather", [input, members], shape);
  const maxima = call("ReduceMax", [grouped, integers(1)], shape, { keepdims: 0 });
  return derived(maxima, { name: "segmentMax", input, owners });
}
