import proto from "onnx-proto";
import { UserError } from "../text/user-error.ts";

const { ModelProto, NodeProto, TensorProto } = proto.onnx;

const DOMAINS = new Set(["", "ai.onnx", "com.microsoft"]);
/** These load other files or compiled code, or need never end. */
const REFUSED = new Set(["EPContext", "Snpe", "Loop"]);

/** The file that an exporter puts beside an ONNX file for its weights. */
export interface DataFile {
  name: string;
  bytes: Uint8Array;
}

function unsafe(cause: string): UserError {
  const request = "a plain ONNX export in one file, or for model.safetensors";
  return new UserError("unsafe-model", `The ONNX file ${cause}. Ask the sender for ${request}.`);
}

function inline(tensor: proto.onnx.TensorProto, data?: DataFile): void {
  const fields = new Map(tensor.externalData.map(({ key, value }) => [key, value]));
  if (!data || fields.get("location") !== data.name) throw unsafe("refers to other files");
  const start = Number(fields.get("offset") ?? 0);
  const end = start + Number(fields.get("length") ?? data.bytes.length - start);
  if (!(start >= 0 && start <= end && end <= data.bytes.length)) throw unsafe("is cut short");
  tensor.rawData = data.bytes.subarray(start, end);
  tensor.externalData = [];
  tensor.dataLocation = TensorProto.DataLocation.DEFAULT;
}

/**
 * Someone else's ONNX file as it may be run: it names no other file, and has only standard
 * operators. It is written anew, so that ONNX Runtime reads nothing that has not been seen here.
 */
export function selfContained(bytes: Uint8Array, data?: DataFile): Uint8Array {
  const { irVersion, opsetImport, graph, functions } = ModelProto.decode(bytes);
  const domains = new Set([...DOMAINS, ...functions.map(({ domain }) => domain)]);
  let inlined = 0;
  // Tensors also lie in attributes, sparse tensors, functions and the graphs of branches.
  for (const waiting: unknown[] = [graph, functions]; waiting.length > 0;) {
    const part = waiting.pop();
    if (part instanceof TensorProto) {
      if (!part.dataLocation && part.externalData.length === 0) continue;
      inline(part, data);
      if ((inlined += part.rawData.length) > data!.bytes.length) throw unsafe("is damaged");
    } else if (
      part instanceof NodeProto &&
      (!domains.has(part.domain) || REFUSED.has(part.opType))
    ) {
      throw unsafe("has loops or operators of its own");
    } else if (part && typeof part === "object" && !ArrayBuffer.isView(part)) {
      for (const inner of Object.values(part)) waiting.push(inner);
    }
  }
  return ModelProto.encode({ irVersion, opsetImport, graph, functions }).finish();
}
