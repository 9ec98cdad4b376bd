import { add, concat, gather, multiply, shift, split, windowOffsets } from "./operators.ts";
import {
  call,
  integers,
  scalar,
  type Axis,
  type Derivation,
  type Operators,
  type Value,
} from "./value.ts";

/**
 * One term of a value's gradient. Two kinds are left unfinished, because many of them together
 * are far cheaper than their sum: the steps' products with a shared weight become one product,
 * and the parts of a split become one concatenation.
 */
export type Term =
  | { kind: "whole"; gradient: Value }
  | { kind: "product"; left: Value; gradient: Value }
  | { kind: "part"; part: Value; parts: Value[]; axis: Axis; gradient: Value };

interface Rule<Name extends keyof Operators> {
  inputs: (of: Derivation[Name]) => (Value | undefined)[];
  /** A term for each input, given the gradient `g` of the result `y`. */
  terms: (of: Derivation[Name], g: Value, y: Value) => (Term | Value | undefined)[];
}

const only = ({ input }: { input: Value }): Value[] => [input];
const subtract = (left: Value, right: Value, like: Value): Value =>
  call("Sub", [left, right], like);
const asFloat = (flags: Value): Value => call("Cast", [flags], flags, { to: 1 });

function sumAlong(input: Value, axis: Axis): Value {
  return call("ReduceSum", [input, integers(axis === "rows" ? 0 : 1)], { ...input, [axis]: 1 });
}

/** Sums a gradient over the axes along which `operand` was broadcast. */
function fitTo(operand: Value, g: Value): Value {
  const fitted = operand.rows === 1 && g.rows !== 1 ? sumAlong(g, "rows") : g;
  return operand.columns === 1 && g.columns !== 1 ? sumAlong(fitted, "columns") : fitted;
}

function zerosLike(value: Value): Value {
  return call("ConstantOfShape", [call("Shape", [value], value)], value);
}

/** The opposite of `gather`: adds each row to the row at its id, in zeros shaped as `like`. */
function scatter(rows: Value, ids: Value, like: Value): Value {
  const indices = call("Cast", [ids], ids, { to: 7 });
  return call("ScatterND", [zerosLike(like), indices, rows], like, { reduction: "add" });
}

export const rules: { [Name in keyof Operators]: Rule<Name> } = {
  matmul: {
    inputs: ({ left, right, addend }) => [left, right, addend],
    terms: ({ left, right, addend }, g) => [
      call("Gemm", [g, right], left, { transB: 1 }),
      { kind: "product", left, gradient: g },
      addend && fitTo(addend, g),
    ],
  },
  dense: {
    inputs: ({ input, weight, bias }) => [input, weight, bias],
    terms: ({ input, weight }, g) => [
      call("Gemm", [g, weight], input),
      call("Gemm", [g, input], weight, { transA: 1 }),
      sumAlong(g, "rows"),
    ],
  },
  add: {
    inputs: ({ left, right }) => [left, right],
    terms: ({ left, right }, g) => [fitTo(left, g), fitTo(right, g)],
  },
  multiply: {
    inputs: ({ left, right }) => [left, right],
    terms: ({ left, right }, g) => [
      fitTo(left, multiply(g, right)),
      fitTo(right, multiply(g, left)),
    ],
  },
  sigmoid: { inputs: only, terms: (_, g, y) => [multiply(g, subtract(y, multiply(y, y), y))] },
  tanh: { inputs: only, terms: (_, g, y) => [multiply(g, subtract(scalar(1), multiply(y, y), y))] },
  relu: {
    inputs: only,
    terms: (_, g, y) => [multiply(g, asFloat(call("Greater", [y, scalar(0)], y)))],
  },
  hardTanh: {
    inputs: only,
    terms: (_, g, y) => [multiply(g, asFloat(call("Less", [call("Abs", [y], y), scalar(1)], y)))],
  },
  gelu: {
    inputs: only,
    terms: ({ input }, g) => {
      // With u = x / √2, the slope Φ(x) + x φ(x) is (1 + erf u) / 2 + u exp(-u²) / √π.
      const u = multiply(input, scalar(Math.SQRT1_2));
      const bell = call("Exp", [subtract(scalar(-Math.log(Math.PI) / 2), multiply(u, u), u)], u);
      const below = add(multiply(call("Erf", [u], u), scalar(0.5)), scalar(0.5));
      return [multiply(g, add(below, multiply(u, bell)))];
    },
  },
  layerNorm: {
    inputs: ({ input, gain, bias }) => [input, gain, bias],
    terms: ({ input, gain, mean, inverseDeviation }, g) => {
      const meanOf = (rows: Value): Value => call("ReduceMean", [rows, integers(1)], mean);
      const normal = multiply(subtract(input, mean, input), inverseDeviation);
      const scaled = multiply(g, gain);
      const along = add(multiply(normal, meanOf(multiply(scaled, normal))), meanOf(scaled));
      return [
        multiply(subtract(scaled, along, input), inverseDeviation),
        sumAlong(multiply(g, normal), "rows"),
        sumAlong(g, "rows"),
      ];
    },
  },
  attention: {
    inputs: ({ query, key, value }) => [query, key, value],
    terms: ({ backward }, g) => backward(g),
  },
  logSoftmax: {
    inputs: only,
    terms: (_, g, y) => [subtract(g, multiply(call("Exp", [y], y), sumAlong(g, "columns")), y)],
  },
  sum: {
    inputs: only,
    terms: ({ input }, g) => [call("Expand", [g, call("Shape", [input], input)], input)],
  },
  concat: {
    inputs: ({ parts }) => parts,
    terms: ({ parts, axis }, g) =>
      split(g, axis, axis === "rows" ? parts.length : parts.map((part) => part.columns)),
  },
  split: {
    inputs: only,
    terms: ({ parts, axis }, g, y) => [{ kind: "part", part: y, parts, axis, gradient: g }],
  },
  gather: {
    inputs: ({ table }) => [table],
    terms: ({ table, ids }, g) => [scatter(g, ids, table)],
  },
  unfold: {
    inputs: only,
    terms: ({ input, width, dilation }, g) => {
      const offsets = windowOffsets(width, dilation);
      const shifted = split(g, "columns", width).map((part, k) => shift(part, -offsets[k]));
      return [total(shifted, input)];
    },
  },
  segmentMax: {
    inputs: only,
    terms: ({ input, owners }, g, y) => {
      // Rows that tie for the maximum share its gradient.
      const winners = asFloat(call("Equal", [input, gather(y, owners)], input));
      const share = call("Div", [g, scatter(winners, owners, y)], y);
      return [multiply(winners, gather(share, owners))];
    },
  },
};

function total(values: Value[], like: Value): Value {
  return values.reduce((sum, value) => call("Add", [sum, value], like));
}

/** The gradient of `value`, from all its terms. */
export function combine(value: Value, terms: Term[]): Value {
  const sums = terms.filter((term) => term.kind === "whole").map((term) => term.gradient);
  const products = terms.filter((term) => term.kind === "product");
  if (products.length > 0) {
    const stacked = (side: "left" | "gradient"): Value =>
      concat(
        products.map((term) => term[side]),
        "rows",
      );
    sums.push(call("Gemm", [stacked("left"), stacked("gradient")], value, { transA: 1 }));
  }
  const pieces = terms.filter((term) => term.kind === "part");
  for (const [parts, found] of Map.groupBy(pieces, (term) => term.parts)) {
    const gradientOf = (part: Value): Value =>
      found.find((term) => term.part === part)?.gradient ?? zerosLike(part);
    sums.push(concat(parts.map(gradientOf), found[0].axis));
  }
  return total(sums, value);
}
