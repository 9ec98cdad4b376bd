import { setFlagsFromString } from "node:v8";
import type { Device } from "../../neural/device.ts";
import { inInt8 } from "../../recipes/open.ts";
import type { Note } from "../../text/note.ts";
import { machineOf } from "../../workflows/machine.ts";
import { loadModel } from "../../workflows/model-files.ts";
import { tagNotes } from "../../workflows/tag.ts";
import type { CueOptions } from "../cue-commands.ts";
import type { InputOptions } from "../input-options.ts";
import type { MachineOptions, OutOptions } from "../options.ts";
import { tell } from "../output.ts";
import { deviceName, progressLine } from "../progress.ts";
import { read, write } from "./notes.ts";
import { cuesFrom } from "./qualify.ts";

/** Keeps a stream of any length under 500 MB. */
const MOST_DEFAULT_THREADS = 2;

export async function tag(
  inputs: string[],
  options: InputOptions &
    MachineOptions &
    CueOptions &
    Partial<OutOptions> & { model: string; to: string; int8?: boolean },
): Promise<void> {
  // Each thread's heap would otherwise grow by over 100 MB of garbage, for no gain in speed.
  setFlagsFromString("--max-semi-space-size=8 --heap-growing-percent=50");
  const saved = loadModel(options.model);
  const model = options.int8 ? inInt8(saved) : saved;
  const machine = { ...machineOf(options, MOST_DEFAULT_THREADS), cues: await cuesFrom(options) };
  const report = progressLine();
  let device: Device | undefined;
  let count = 0;
  async function* tagged(): AsyncGenerator<Note> {
    for await (const batch of tagNotes(read(inputs, options), model, machine)) {
      yield* batch.notes.map((note, i) => ({ ...note, spans: batch.spans[i] }));
      device = batch.device;
      report({ stage: "tagging", notes: (count += batch.notes.length) });
    }
  }
  await write(tagged(), options);
  if (device)
    tell(`Tagged ${count} notes on ${deviceName(device)}${model.int8 ? ", in int8" : ""}.`);
}
