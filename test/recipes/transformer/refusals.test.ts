import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import proto from "onnx-proto";
import { expect, test } from "vitest";
import type { Model } from "../../../main/learning/model-file.ts";
import { inInt8 } from "../../../main/recipes/open.ts";
import { loadTagger } from "../../../main/recipes/load.ts";
import { readFolder } from "../../../main/recipes/transformer/folder/read.ts";
import { scratch } from "../../api/scratch.ts";
import { lookupModel, onnxFiles, safetensors, tinyFolder, type Tiny } from "./folders.ts";
import { WORD_PIECES } from "./tokenizers.ts";

const file = scratch();
let count = 0;
const folder = (tiny?: Tiny) => tinyFolder(file(`model${count++}`), tiny);

async function run(model: Model) {
  const tagger = await loadTagger(model, "cpu");
  return tagger.tag(["Har gastrit."]).finally(tagger.close);
}

const runFolder = async (path: string) => run(readFolder(path));
const refused = (code: string, words = /./) => ({
  code,
  message: expect.stringMatching(new RegExp(`(?=.*Ask the sender for)(?=.*${words.source})`)),
});

const weights = (header: object, bytes = 16): Tiny => ({
  files: { "model.safetensors": safetensors(header, new Uint8Array(bytes)) },
});
const tensor = (start: number, end: number) => ({
  dtype: "F32",
  shape: [4],
  data_offsets: [start, end],
});

/** The look-up model with its table in another file. */
function external(location: string, more: Record<string, string> = {}) {
  const model = lookupModel({ gastrit: "B-disorder" });
  const [table] = model.graph.initializer;
  const data = table.rawData!;
  const externalData = Object.entries({ location, ...more }).map(([key, value]) => ({
    key,
    value,
  }));
  Object.assign(table, { rawData: undefined, dataLocation: 1, externalData });
  return { model, data };
}

function withNode(node: proto.onnx.INodeProto): Tiny {
  const model = lookupModel({});
  model.graph.node.push(node);
  return { files: onnxFiles(model) };
}

const hidden = { initializer: external("../outside.bin").model.graph.initializer };
const pickled = { "model.safetensors": undefined, "pytorch_model.bin": "PK" };

test.for<[string, Tiny, string, RegExp?]>([
  ["pickled weights", { files: pickled }, "no-weights", /pickled.*model\.safetensors/],
  ["custom code", { config: { auto_map: { AutoModel: "own.Model" } } }, "custom-code", /ONNX/],
  ["a CRF on top", { moreTensors: { "crf.transitions": [5, 5] } }, "custom-code"],
  [
    "another architecture",
    { config: { model_type: "deberta-v2" } },
    "unsupported-model",
    /deberta-v2/,
  ],
  [
    "relative positions",
    { config: { position_embedding_type: "relative_key" } },
    "unsupported-model",
  ],
  ["a million layers", { config: { num_hidden_layers: 1e6 } }, "unsupported-model"],
  ["a base model", { labels: [] }, "no-labels"],
  ["labels without names", { labels: ["LABEL_0", "LABEL_1"] }, "no-labels", /id2label/],
  [
    "a sentence classifier",
    { config: { architectures: ["BertForSequenceClassification"] } },
    "no-labels",
  ],
  ["a gap in the labels", { config: { id2label: { 0: "O", 2: "B-drug" } } }, "damaged-model"],
  ["fewer labels than outputs", { config: { id2label: { 0: "O", 1: "B-drug" } } }, "damaged-model"],
  ["another size than the weights", { config: { hidden_size: 32 } }, "damaged-model"],
  ["no config", { files: { "config.json": undefined } }, "damaged-model", /config\.json/],
  ["a config that is not JSON", { files: { "config.json": "{" } }, "damaged-model"],
  ["no tokenizer", { files: { "vocab.txt": undefined } }, "bad-tokenizer", /tokenizer\.json/],
  ["a tokenizer of no kind", { files: { "tokenizer.json": '{"model": {}}' } }, "bad-tokenizer"],
  [
    "another model's vocabulary",
    { files: { "vocab.txt": [...WORD_PIECES, "more"].join("\n") } },
    "bad-tokenizer",
  ],
  [
    "a Git LFS pointer for weights",
    { files: { "model.safetensors": "version 1\noid sha256:0" } },
    "damaged-model",
  ],
  [
    "a tensor past the file's end",
    weights({ a: tensor(0, 2 ** 40) }),
    "damaged-model",
    /cut short/,
  ],
  [
    "tensors that overlap",
    weights({ a: tensor(0, 16), b: tensor(0, 16) }),
    "damaged-model",
    /cut short/,
  ],
  ["a header that is a list", weights([1]), "damaged-model"],
  [
    "an ONNX file of text",
    { files: { "model.safetensors": undefined, "model.onnx": "text" } },
    "damaged-model",
  ],
  [
    "ONNX data outside the folder",
    { files: onnxFiles(external("../outside.bin").model) },
    "unsafe-model",
  ],
  [
    "ONNX data named inside a branch",
    withNode({ opType: "If", attribute: [{ g: hidden }] }),
    "unsafe-model",
  ],
  ["an operator of its own", withNode({ opType: "Run", domain: "own" }), "unsafe-model"],
  ["a loop", withNode({ opType: "Loop" }), "unsafe-model"],
  [
    "ONNX outputs for other labels",
    { labels: ["O", "B-drug"], files: onnxFiles(lookupModel({})) },
    "unsupported-model",
  ],
])("a folder with %s is refused", async ([, tiny, code, words]) => {
  await expect(runFolder(folder(tiny))).rejects.toMatchObject(refused(code, words));
});

test("a header that gives a tensor another type than its bytes have is refused", async () => {
  const path = join(folder(), "model.safetensors");
  writeFileSync(path, readFileSync(path, "latin1").replace("F32", "F16"), "latin1");
  await expect(runFolder(join(path, ".."))).rejects.toMatchObject(refused("damaged-model"));
});

test("weights over 2 GB are refused unread", async () => {
  const path = folder();
  truncateSync(join(path, "model.safetensors"), 2_000_000_001);
  await expect(runFolder(path)).rejects.toMatchObject(refused("model-too-large"));
});

test("ONNX data is taken from the exporter's own file beside it, and never past its end", async () => {
  const beside = (more?: Record<string, string>) => {
    const { model, data } = external("model.onnx.data", more);
    return runFolder(folder({ files: { ...onnxFiles(model), "model.onnx.data": data } }));
  };
  expect(await beside()).toMatchObject([[{ start: 4, end: 11, category: "disorder" }]]);
  await expect(beside({ length: "99999999" })).rejects.toMatchObject(refused("unsafe-model"));
});

test("an ONNX file is checked again inside a model file, and is never run in int8", async () => {
  const model = readFolder(folder({ files: onnxFiles(lookupModel({})) }));
  expect(inInt8(model).int8).toBeUndefined();
  model.parts["model.onnx"] = onnxFiles(external("outside.bin").model)["model.onnx"];
  await expect(run(model)).rejects.toMatchObject(refused("unsafe-model"));
});
