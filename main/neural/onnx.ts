import proto from "onnx-proto";
import { ANY, inOrder, type Attribute, type Call, type ElementType, type Value } from "./value.ts";

const { onnx } = proto;
const { DataType } = onnx.TensorProto;
const { AttributeType } = onnx.AttributeProto;

const DATA_TYPES: Record<ElementType, number> = {
  float32: DataType.FLOAT,
  int32: DataType.INT32,
  int64: DataType.INT64,
  uint8: DataType.UINT8,
  int8: DataType.INT8,
};
const OPSETS = [
  { domain: "", version: 18 },
  { domain: "com.microsoft", version: 1 },
];

export interface Graph {
  outputs: Record<string, Value>;
  /** Values that another graph has worked out, and the names under which they are fed. */
  given?: Map<Value, string>;
}

function encodeAttribute([name, value]: [string, Attribute]): proto.onnx.IAttributeProto {
  if (typeof value === "number") return { name, type: AttributeType.INT, i: value };
  if (typeof value === "string") return { name, type: AttributeType.STRING, s: Buffer.from(value) };
  if (Array.isArray(value)) return { name, type: AttributeType.INTS, ints: value };
  return { name, type: AttributeType.FLOAT, f: value.float };
}

function describe(name: string, value: Value, shaped: boolean): proto.onnx.IValueInfoProto {
  const dim = [value.rows, value.columns].map((size) => (size === ANY ? {} : { dimValue: size }));
  const shape = shaped ? { dim } : undefined;
  return { name, type: { tensorType: { elemType: DATA_TYPES[value.type], shape } } };
}

/** The values that a graph works out or is fed, each after its inputs. */
export function valuesOf({ outputs, given }: Graph): Value[] {
  return inOrder(Object.values(outputs), (value) =>
    value.source.kind === "call" && !given?.has(value) ? value.source.call.inputs : [],
  );
}

/** A standard ONNX file. */
export function encodeGraph(graph: Graph): Uint8Array {
  const input: proto.onnx.IValueInfoProto[] = [];
  const initializer: proto.onnx.ITensorProto[] = [];
  const nodes = new Map<Call, proto.onnx.INodeProto>();
  const names = new Map<Value | undefined, string>([[undefined, ""]]);
  const smallConstants = new Map<string, string>();

  const outputs = Object.entries(graph.outputs);
  const outputNames = new Map(outputs.map(([name, value]) => [value, name]));

  function place(value: Value): string {
    const { source } = value;
    const fed = graph.given?.get(value) ?? (source.kind === "feed" ? source.name : undefined);
    if (fed !== undefined) input.push(describe(fed, value, true));
    if (fed !== undefined || source.kind === "feed") return fed!;
    const name = `v${names.size}`;
    if (source.kind === "constant") {
      const { data, dimensions: dims } = source;
      // An unrolled network repeats the same few sizes and scalars thousands of times.
      const key = data.length > 4 ? name : `${value.type} ${dims.join()} ${data.join()}`;
      if (smallConstants.has(key)) return smallConstants.get(key)!;
      const rawData = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
      initializer.push({ name, dims, dataType: DATA_TYPES[value.type], rawData });
      smallConstants.set(key, name);
      return name;
    }
    const { call } = source;
    if (!nodes.has(call)) {
      const path = call.operator.split(".");
      const inputs = call.inputs.slice(0, call.inputs.findLastIndex(Boolean) + 1);
      nodes.set(call, {
        opType: path.pop(),
        domain: path.join("."),
        input: inputs.map((operand) => names.get(operand)!),
        output: Array.from({ length: call.outputs }, (_, i) => `${name}.${i}`),
        attribute: Object.entries(call.attributes).map(encodeAttribute),
      });
    }
    const results = nodes.get(call)!.output!;
    return (results[source.output] = outputNames.get(value) ?? results[source.output]);
  }

  for (const value of valuesOf(graph)) names.set(value, place(value));
  // An Identity copies its input, so only an output that no node could be named for gets one.
  const naming = outputs
    .filter(([name, value]) => names.get(value) !== name)
    .map(([name, value]) => ({ opType: "Identity", input: [names.get(value)!], output: [name] }));
  const node = [...nodes.values(), ...naming];
  const output = outputs.map(([name, value]) => describe(name, value, false));
  return onnx.ModelProto.encode({
    irVersion: 8,
    opsetImport: OPSETS,
    graph: { name: "chartmark", input, initializer, node, output },
  }).finish();
}
