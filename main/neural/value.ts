/** The row count of a value that depends on the batch. */
export const ANY = -1;

interface Arrays {
  float32: Float32Array;
  int32: Int32Array;
  int64: BigInt64Array;
  uint8: Uint8Array;
  int8: Int8Array;
}
export type ElementType = keyof Arrays;
export type Numbers = Arrays[ElementType];

export interface Shape {
  rows: number;
  columns: number;
}

/** ONNX tells whole numbers from floats, so a float attribute is wrapped. */
export type Attribute = number | number[] | string | { float: number };

/** One ONNX node. A name such as `com.microsoft.QLinearAdd` gives its domain. */
export interface Call {
  operator: string;
  inputs: (Value | undefined)[];
  attributes: Record<string, Attribute>;
  outputs: number;
}

export type Source =
  | { kind: "feed"; name: string }
  | { kind: "constant"; data: Numbers; dimensions: number[] }
  | { kind: "call"; call: Call; output: number };

/** The closed set of operators that have gradients, each with what its rule needs to know. */
export interface Operators {
  matmul: { left: Value; right: Value; addend?: Value };
  dense: { input: Value; weight: Value; bias: Value };
  add: { left: Value; right: Value };
  multiply: { left: Value; right: Value };
  sigmoid: { input: Value };
  tanh: { input: Value };
  relu: { input: Value };
  hardTanh: { input: Value };
  gelu: { input: Value };
  layerNorm: { input: Value; gain: Value; bias: Value; mean: Value; inverseDeviation: Value };
  attention: Record<"query" | "key" | "value", Value> & { backward: (g: Value) => Value[] };
  logSoftmax: { input: Value };
  sum: { input: Value };
  concat: { parts: Value[]; axis: Axis };
  split: { input: Value; parts: Value[]; axis: Axis };
  gather: { table: Value; ids: Value };
  unfold: { input: Value; width: number; dilation: number };
  segmentMax: { input: Value; owners: Value };
}
export type Axis = "rows" | "columns";
export type Derivation = { [Name in keyof Operators]: { name: Name } & Operators[Name] };

/** A matrix in a graph: most often a row for each token. */
export interface Value extends Shape {
  type: ElementType;
  source: Source;
  derivation?: Derivation[keyof Operators];
}

export function typeOf(data: Numbers): ElementType {
  if (data instanceof Float32Array) return "float32";
  if (data instanceof Int32Array) return "int32";
  if (data instanceof Uint8Array) return "uint8";
  return data instanceof Int8Array ? "int8" : "int64";
}

export function feed(name: string, shape: Shape, type: ElementType = "float32"): Value {
  return { rows: shape.rows, columns: shape.columns, type, source: { kind: "feed", name } };
}

export function constant(data: Numbers, dimensions: number[] = [data.length]): Value {
  const [rows, columns] = dimensions.length === 2 ? dimensions : [1, data.length];
  return { rows, columns, type: typeOf(data), source: { kind: "constant", data, dimensions } };
}

export function scalar(value: number): Value {
  return constant(Float32Array.of(value), []);
}

/** Axes, sizes and the like, which ONNX takes as 64-bit inputs. */
export function integers(...values: number[]): Value {
  return constant(BigInt64Array.from(values, (value) => BigInt(value)));
}

/** The result of a plain ONNX operator. It has no gradient. */
export function call(
  operator: string,
  inputs: Call["inputs"],
  like: Shape & { type?: ElementType },
  attributes: Call["attributes"] = {},
): Value {
  const source: Source = {
    kind: "call",
    call: { operator, inputs, attributes, outputs: 1 },
    output: 0,
  };
  return { rows: like.rows, columns: like.columns, type: like.type ?? "float32", source };
}

export function reshape(input: Value, dimensions: number[], like: Shape = input): Value {
  return call("Reshape", [input, integers(...dimensions)], { ...like, type: input.type });
}

/**
 * All values that the outputs depend on, each after its inputs. It keeps its own stack, since
 * an unrolled network is too deep for recursion.
 */
export function inOrder(outputs: Value[], inputsOf: (value: Value) => Call["inputs"]): Value[] {
  const done = new Set<Value>();
  const stack = outputs.toReversed();
  while (stack.length > 0) {
    const value = stack[stack.length - 1];
    const waiting = done.has(value) ? [] : inputsOf(value).filter((v) => v && !done.has(v));
    if (waiting.length === 0) done.add(stack.pop()!);
    else stack.push(...(waiting as Value[]).toReversed());
  }
  return [...done];
}
