import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Random } from "../../main/learning/random.ts";
import { notesFile, type Subject } from "./subject.ts";

/** Deletes what earlier rounds made, so that deleting is interrupted too and the project stays small. */
async function clear(
  { server, things }: Subject,
  topic: "sources" | "layers" | "models",
): Promise<void> {
  for (const { id, name } of await server.call(`${topic}.list`, {})) {
    if (!name.startsWith(`${topic.slice(0, -1)} `)) continue;
    await things.write(name, false, () => server.call(`${topic}.delete`, { id: id as number }));
  }
}

/** One round of each kind of work. */
export const ACTIVITIES = {
  async import(subject) {
    await clear(subject, "sources");
    const name = subject.newName("source");
    const paths = [notesFile(join(subject.scratch, "next.jsonl"), name)];
    await subject.things.write(name, true, () =>
      subject.server.call("sources.import", { paths, name }),
    );
  },
  // Edits go on beside every activity. Here they come without a pause.
  editing: () => setTimeout(300),
  async tagging(subject) {
    await clear(subject, "layers");
    const { source, model } = subject.base;
    // A name that is used again lets a run that was killed go on.
    const name = "layer tagged";
    await subject.things.write(name, true, () =>
      subject.server.call("layers.tag", { model, source, name, threads: 1 }),
    );
  },
  async training(subject) {
    await clear(subject, "models");
    const name = subject.newName("model");
    const request = {
      recipe: "crf",
      gold: subject.base.gold,
      settings: { regularisation: 1, iterations: 5 },
      threads: 1,
      name,
    };
    await subject.things.write(name, true, () => subject.server.call("models.train", request));
  },
  async backup(subject) {
    const { disk, things, server } = subject;
    for (const old of readdirSync(disk).filter((file) => file.startsWith("backup"))) {
      await things.write(old, false, async () => rmSync(join(disk, old), { force: true }));
    }
    const name = `${subject.newName("backup")}.cbackup`;
    subject.backupPassphrases.set(name, subject.currentPassphrase);
    await things.write(name, true, () => server.call("project.backUp", { path: join(disk, name) }));
  },
  async "passphrase change"(subject) {
    // Edits are refused during a change, so they need a moment between two.
    await setTimeout(100);
    const request = { passphrase: subject.currentPassphrase, next: subject.newName("passphrase") };
    await subject.passphrase.write("passphrase", request.next, () =>
      subject.server.call("project.changePassphrase", request),
    );
  },
} satisfies Record<string, (subject: Subject) => Promise<unknown>>;

export type Activity = keyof typeof ACTIVITIES;
export const ACTIVITY_NAMES = Object.keys(ACTIVITIES) as Activity[];

/** Repeats the activity, with edits beside it, until something fails. Gives the failures' codes. */
export async function workUntilFailure(subject: Subject, activity: Activity): Promise<string[]> {
  const codes: string[] = [];
  const random = new Random(subject.random.below(2 ** 31));
  async function repeat(step: () => Promise<unknown>): Promise<void> {
    while (codes.length === 0) {
      await step().catch((error) => {
        if (error.name === "AssertionError") throw error;
        if (error.code !== "changing-passphrase") codes.push(error.code);
      });
    }
  }
  const pause = (): Promise<void> => setTimeout(activity === "editing" ? 0 : 25);
  await Promise.all([
    repeat(() => ACTIVITIES[activity](subject)),
    repeat(() => subject.edit(random).finally(pause)),
  ]);
  return codes;
}
