import type { Provider } from "../../neural/device.ts";
import { Network } from "../../neural/network.ts";
import { openFile, openSession } from "../../neural/session.ts";
import { UserError } from "../../text/user-error.ts";
import type { Contents } from "./contents.ts";
import { bert, bertFeeds, type Size } from "./network.ts";
import { refusal } from "./refusal.ts";

export interface Classifier {
  /** For each sequence, a row of logits for each piece. The longest sequence comes first. */
  run: (batch: Int32Array[]) => Promise<Float32Array[]>;
  close: () => Promise<void>;
}

export interface Running {
  labels: number;
  provider: Provider;
  threads: number;
  int8?: boolean;
}

async function built({ weights }: Contents, size: Size, running: Running): Promise<Classifier> {
  const { labels, provider, threads, int8 } = running;
  const outputs = { logits: bert(new Network(weights, int8), size, labels) };
  const { run, close } = await openSession({ outputs }, provider, threads);
  return {
    async run(batch) {
      const { logits } = await run(bertFeeds(batch, weights, size));
      let end = 0;
      return batch.map(({ length }) => logits.subarray(end, (end += length * labels)));
    },
    close,
  };
}

function unfit(cause: unknown): never {
  if (cause instanceof UserError) throw cause;
  const request =
    "an export for token classification, of any sequence length, or for model.safetensors";
  throw refusal(
    "unsupported-model",
    "The ONNX file does not give each token a score for each label",
    request,
    cause,
  );
}

async function exported({ onnx, padding = 0 }: Contents, running: Running): Promise<Classifier> {
  const { labels, provider, threads } = running;
  const session = await openFile(onnx!, "logits", provider, threads).catch(unfit);
  async function run(batch: Int32Array[]): Promise<Float32Array[]> {
    const { length } = batch[0];
    const [ids, mask, types] = [padding, 0, 0].map((value) =>
      new Int32Array(batch.length * length).fill(value),
    );
    batch.forEach((own, i) => {
      ids.set(own, i * length);
      mask.fill(1, i * length, i * length + own.length);
    });
    const feeds = { input_ids: ids, attention_mask: mask, token_type_ids: types };
    const { data, dimensions } = await session.run(feeds, length).catch(unfit);
    if (dimensions.join() !== [batch.length, length, labels].join()) unfit(undefined);
    return batch.map((own, i) =>
      data.subarray(i * length * labels, (i * length + own.length) * labels),
    );
  }
  const singly = (batch: Int32Array[]): Promise<Float32Array[]> =>
    Array.fromAsync(batch, async (ids) => (await run([ids]))[0]);
  // Without a mask, padding would make a note's spans depend on the notes beside it.
  return { run: session.batched.includes("attention_mask") ? run : singly, close: session.close };
}

export function openClassifier(contents: Contents, running: Running): Promise<Classifier> {
  return contents.size ? built(contents, contents.size, running) : exported(contents, running);
}
