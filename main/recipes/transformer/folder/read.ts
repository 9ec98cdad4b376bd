import { MODEL_FORMAT, type Model } from "../../../learning/model-file.ts";
import { selfContained } from "../../../neural/foreign.ts";
import { UserError } from "../../../text/user-error.ts";
import { partsOf, type Contents } from "../contents.ts";
import { categoriesIn } from "../labels.ts";
import { A_NEW_COPY, refusal } from "../refusal.ts";
import { configSchema, labelsOf, sizeOf, windowOf, type Config } from "./config.ts";
import { Folder, holdsModel } from "./files.ts";
import { tensorsIn } from "./safetensors.ts";
import { tokenizerIn } from "./tokenizer.ts";
import { weightsOf } from "./weights.ts";

type Stored = Pick<Contents, "size" | "weights" | "onnx" | "padding" | "labels"> & {
  files: string[];
};

function fromOnnx(folder: Folder, name: string, config: Config): Stored {
  // PyTorch's exporter calls it model.onnx.data, and Optimum model.onnx_data.
  const beside = [`${name}.data`, `${name}_data`].filter((file) => folder.has(file)).slice(0, 1);
  const files = [name, ...beside];
  folder.checkSize(files);
  const [data] = beside.map((file) => ({
    name: file.replace("onnx/", ""),
    bytes: folder.bytes(file),
  }));
  const bytes = folder.bytes(name);
  try {
    return {
      files,
      weights: {},
      onnx: selfContained(bytes, data),
      padding: config.pad_token_id ?? 0,
    };
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw refusal("damaged-model", `${name} is damaged or cut short`, A_NEW_COPY, error);
  }
}

/** Safetensors come first, since only they can be fine-tuned or run in int8. */
function networkIn(folder: Folder, config: Config): Stored {
  const named = labelsOf(config);
  const whole = folder.find(/^model\.safetensors$/);
  const files = whole.length > 0 ? whole : folder.find(/^model-\d+-of-\d+\.safetensors$/);
  const onnx = [...folder.find(/^(?:onnx\/)?model\.onnx$/), ...folder.find(/\.onnx$/)].at(0);
  const size = sizeOf(config);
  if (onnx && (files.length === 0 || size instanceof Error))
    return { ...fromOnnx(folder, onnx, config), labels: named };
  if (size instanceof Error) throw size;
  if (files.length === 0) {
    const cause = folder
      .find(/\.(?:bin|pt|pth|ckpt|pkl)$/)
      .some((name) => name !== "training_args.bin")
      ? "The weights are pickled, and opening a pickle can run any code"
      : "The folder has no weights that can be read";
    throw refusal("no-weights", cause, "model.safetensors or an ONNX file");
  }
  folder.checkSize(files);
  const tensors = files.flatMap((name) => [...tensorsIn(folder.pathOf(name))]);
  const labels = tensors.some(([name]) => name.startsWith("classifier.")) ? named : undefined;
  return { files, size, labels, weights: weightsOf(tensors, config, size, labels?.length) };
}

/** A Hugging Face folder as a model. One that is no token classifier has no categories. */
export function readFolder(path: string): Model {
  const folder = new Folder(path);
  if (!folder.has("config.json")) {
    if (holdsModel(path)) throw refusal("damaged-model", "The folder has no config.json", "it");
    const message = `${path} is not a Hugging Face model: it has no config.json and no weights.`;
    throw new UserError("not-a-file", message);
  }
  const config = folder.json("config.json", configSchema);
  const { files, ...network } = networkIn(folder, config);
  const { tokenizer, longest } = tokenizerIn(folder);
  const window = Math.min(windowOf(config), longest);
  return {
    card: {
      format: MODEL_FORMAT,
      recipe: "transformer",
      categories: categoriesIn(network.labels ?? []),
      settings: { window },
      seed: 0,
      device: { provider: "cpu" },
      trainedOn: { notes: 0, spans: 0, terms: 0, unlabelled: 0 },
      folder: { type: network.onnx ? "onnx" : config.model_type, sha256: folder.hash(files) },
      curve: [],
    },
    parts: partsOf({ ...network, window, tokenizer }),
  };
}
