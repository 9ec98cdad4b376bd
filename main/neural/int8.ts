import { largestMagnitude, matrixOf, quantizeColumns, quantizeTransposed } from "./matrix.ts";
import { valuesOf } from "./onnx.ts";
import { openSession, type Feeds } from "./session.ts";
import { call, constant, integers, reshape, scalar, type Operators, type Value } from "./value.ts";

/** Bytes that stand for `(byte - zero) * scale`. */
export interface Quantized {
  bytes: Value;
  scale: number;
  zero: number;
}

const scaleAndZero = ({ scale, zero }: Omit<Quantized, "bytes">): Value[] => [
  scalar(scale),
  constant(Uint8Array.of(zero), []),
];

export function dequantize(input: Quantized): Value {
  const shape = { ...input.bytes, type: "float32" } as const;
  return call("DequantizeLinear", [input.bytes, ...scaleAndZero(input)], shape);
}

/** The values that become bytes. None is ever negative: each is a ReLU or a sum of ReLUs. */
function activations(output: Value): Value[] {
  const names = new Set<string | undefined>(["relu", "add"]);
  return valuesOf({ outputs: { output } }).filter((value) => names.has(value.derivation?.name));
}

/** The largest that each activation gets on a sample. Fixed ranges keep notes independent. */
export async function measureRanges(output: Value, sample: Feeds): Promise<number[]> {
  const outputs = Object.fromEntries(activations(output).map((value, i) => [`range${i}`, value]));
  const session = await openSession({ outputs });
  const results = await session.run(sample).finally(session.close);
  return Object.keys(outputs).map((name) => largestMagnitude(results[name]) || 1);
}

function convolve(
  input: Quantized,
  { right, addend }: Operators["matmul"],
  { width, dilation }: Operators["unfold"],
  scale: number,
): Value {
  const { whole, scales } = quantizeColumns(matrixOf(right));
  const [channels, filters] = [whole.rows / width, whole.columns];
  const weight = Int8Array.from({ length: whole.data.length }, (_, i) => {
    const row = (i % width) * channels + (Math.floor(i / width) % channels);
    return whole.data[row * filters + Math.floor(i / whole.rows)];
  });
  const bias = Int32Array.from(matrixOf(addend!).data, (b, i) =>
    Math.round(b / (input.scale * scales[i])),
  );
  const reach = (width >> 1) * dilation;
  return call(
    "com.microsoft.QLinearConv",
    [
      input.bytes,
      ...scaleAndZero(input),
      constant(weight, [filters, channels, width]),
      constant(scales),
      constant(new Int8Array(filters)),
      // With zero at byte 0, the operator's clamp is the ReLU.
      ...scaleAndZero({ scale, zero: 0 }),
      constant(bias),
    ],
    { ...input.bytes, columns: filters },
    { channels_last: 1, dilations: [dilation], pads: [reach, reach] },
  );
}

function project(input: Quantized, { right, addend }: Operators["matmul"]): Value {
  const { whole, scales } = quantizeColumns(matrixOf(right));
  const weight = constant(whole.data, [whole.rows, whole.columns]);
  const [scale, zero] = scaleAndZero(input);
  const bias = constant(matrixOf(addend!).data);
  const inputs = [input.bytes, weight, scale, constant(scales), zero, undefined, bias];
  const shape = { rows: input.bytes.rows, columns: whole.columns };
  return reshape(call("com.microsoft.MatMulIntegerToFloat", inputs, shape), [-1, whole.columns]);
}

/** `dense` in 8 bits. Each row has a scale of its own, which keeps notes independent. */
export function denseInEightBits(input: Value, weight: Value, bias: Value): Value {
  const { whole, scales } = quantizeTransposed(matrixOf(weight));
  const shape = { rows: input.rows, columns: whole.columns };
  const peaks = call("ReduceMax", [call("Abs", [input], input), integers(1)], input);
  const extents = call("Add", [peaks, scalar(1e-20)], input);
  const [scale, zero] = scaleAndZero({ scale: 1 / 127, zero: 128 });
  const bytes = call("QuantizeLinear", [call("Div", [input, extents], input), scale, zero], input);
  const inputs = [
    bytes,
    constant(whole.data, [whole.rows, whole.columns]),
    scale,
    constant(scales),
    zero,
  ];
  const product = call("com.microsoft.MatMulIntegerToFloat", inputs, shape);
  return call("Add", [call("Mul", [product, extents], shape), bias], shape);
}

/**
 * The 8-bit form of a network of ReLU convolutions and sums under a linear layer.
 * Its one other value must be `dequantize(input)`.
 */
export function inEightBits(output: Value, input: Quantized, ranges: number[]): Value {
  const first = { ...input, bytes: reshape(input.bytes, [1, -1, input.bytes.columns]) };
  const done = new Map<Value, Quantized>();
  const bytesOf = (value: Value): Quantized => (value.derivation ? done.get(value)! : first);
  activations(output).forEach((value, i) => {
    const result = { scale: ranges[i] / 255, zero: 0 };
    const from = value.derivation!;
    if (from.name === "add") {
      const sides = [from.left, from.right].map(bytesOf);
      const inputs = [
        ...sides.flatMap((side) => [side.bytes, ...scaleAndZero(side)]),
        ...scaleAndZero(result),
      ];
      done.set(value, {
        ...result,
        bytes: call("com.microsoft.QLinearAdd", inputs, sides[0].bytes),
      });
    } else {
      const product = derivationOf(derivationOf(value, "relu").input, "matmul");
      const window = derivationOf(product.left, "unfold");
      done.set(value, {
        ...result,
        bytes: convolve(bytesOf(window.input), product, window, result.scale),
      });
    }
  });
  const last = derivationOf(output, "matmul");
  return project(bytesOf(last.left), last);
}

function derivationOf<Name extends keyof Operators>(value: Value, name: Name): Operators[Name] {
  if (value.derivation?.name !== name) throw new Error(`No 8-bit form: expected ${name}.`);
  return value.derivation as unknown as Operators[Name];
}
