import { readdirSync, readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { startApi } from "../../main/api/start.ts";
import type { Job } from "../../main/api/types.ts";
import { goldNotes, jsonl, scratch } from "./scratch.ts";

const file = scratch();
const { call, subscribe, close } = startApi();
const project = { path: file("p.chartmark"), passphrase: "secret" };
const large = { paths: [file("large.jsonl", jsonl(goldNotes("large", 30_000)))] };
let gold: number;

beforeAll(async () => {
  await call("project.create", project);
  gold = (await call("sources.import", { paths: [file("gold.jsonl", jsonl(goldNotes("g", 300)))] }))
    .layer!.id;
});
afterAll(close);

/** Starts a call, does `act` once its job is as wanted, and gives the code that it fails with. */
async function interrupt(
  started: Promise<unknown>,
  wanted: (job: Job) => unknown,
  act: (job: Job) => unknown,
) {
  const outcome = started.catch((error) => error.code);
  await act(
    await vi.waitUntil(async () => (await call("jobs.list", {})).find(wanted), {
      timeout: 30_000,
      interval: 2,
    }),
  );
  return outcome;
}

const onlyChild = (pid: number) => {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").trim();
  expect(children).toMatch(/^\d+$/);
  return Number(children);
};
const cancel = ({ id }: Job) => call("jobs.cancel", { id });
const stop = ({ id }: Job) => call("jobs.stop", { id });
const hasWritten = ({ notes }: Job) => notes;
const contents = () =>
  Promise.all([call("sources.list", {}), call("layers.list", {}), call("notes.list", {})]);

test("a stopped training resumes, after locking and more imports, to the same model", async () => {
  const request = { recipe: "crf", gold, threads: 1 };
  expect(await interrupt(call("models.train", request), (job) => job.resumable, cancel)).toBe(
    "cancelled",
  );
  expect(await call("trainings.list", {})).toEqual([]);
  expect(await interrupt(call("models.train", request), (job) => job.resumable, stop)).toBe(
    "stopped",
  );
  const straight = await call("models.train", request);

  await call("project.open", project);
  await call("sources.import", { paths: [file("later.txt", "A later note.")] });
  const [stopped] = await call("trainings.list", {});
  const resumed = await call("trainings.resume", { id: stopped.id });
  expect(await call("trainings.list", {})).toEqual([]);
  for (const { id, name } of [straight, resumed])
    await call("models.export", { id, path: file(name) });
  expect(resumed.card).toEqual(straight.card);
  expect(readFileSync(file(resumed.name)).equals(readFileSync(file(straight.name)))).toBe(true);
});

// Finding the subprocesses needs /proc.
test.runIf(process.platform === "linux")(
  "killing a job or the project's process harms nothing",
  async () => {
    const before = await contents();
    const server = onlyChild(process.pid);
    const killJob = () => process.kill(onlyChild(server), "SIGKILL");
    expect(await interrupt(call("sources.import", large), hasWritten, killJob)).toBe("crashed");
    expect(await contents()).toEqual(before);

    const crashed = new Promise((resolve) =>
      subscribe(({ type }) => type === "crashed" && resolve(type)),
    );
    expect(
      await interrupt(call("sources.import", large), hasWritten, () =>
        process.kill(server, "SIGKILL"),
      ),
    ).toBe("crashed");
    await crashed;
    await call("project.open", project);
    expect(await contents()).toEqual(before);
  },
);

test("a cancelled export leaves no file, and notes cannot be deleted under it", async () => {
  const { source, layer } = await call("sources.import", large);
  const before = readdirSync(file());
  const exporting = call("layers.export", {
    layer: layer!.id,
    format: "conll",
    path: file("out.conll"),
  });
  const outcome = await interrupt(exporting, hasWritten, async (job) => {
    await expect(call("sources.delete", { id: source.id })).rejects.toMatchObject({
      code: "job-running",
    });
    await cancel(job);
  });
  expect([outcome, readdirSync(file())]).toEqual(["cancelled", before]);
});

test("a stopped tagging shows no layer, and goes on where it was", async () => {
  const { source } = await call("sources.import", large);
  const request = { model: "english", source: source.id, threads: 1 };
  const before = await call("layers.list", {});
  expect(await interrupt(call("layers.tag", request), (job) => job.notes > 0, stop)).toBe(
    "stopped",
  );
  expect(await call("layers.list", {})).toEqual(before);
  let tagged;
  const unsubscribe = subscribe((event) => event.type === "job" && (tagged = event.job.notes));
  const resumed = await call("layers.tag", request);
  unsubscribe();
  expect(resumed.notes).toBe(source.notes);
  expect(tagged).toBeLessThan(source.notes);
});
