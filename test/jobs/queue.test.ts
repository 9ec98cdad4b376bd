import { expect, test, vi } from "vitest";
import type { Job } from "../../main/jobs/job.ts";
import { JobQueue } from "../../main/jobs/queue.ts";

function start() {
  const events: Job[] = [];
  const queue = new JobQueue(new URL("./tasks.ts", import.meta.url), (job) =>
    events.push(structuredClone(job)),
  );
  const run = (task, kind: Job["kind"] = "train") =>
    queue
      .run(kind, task, ({ runTask }) => runTask(task, 3, { double: (n) => 2 * n }))
      .catch((error) => error);
  return { queue, events, run };
}

test("a job that never yields reports, holds its lane, and can be cancelled", async () => {
  const { queue, events, run } = start();
  const [spinning, dropped, next] = [run("spin"), run("quadruple"), run("quadruple", "tag")];
  expect(await run("quadruple", "score")).toBe(12);
  await vi.waitUntil(() => events.some(({ curve }) => curve.length === 1), 30_000);
  await queue.end(2, "cancelled");
  expect(queue.list().map(({ state }) => state)).toEqual(["running", "queued"]);
  await queue.end(1, "stopped");
  expect([(await spinning).code, (await dropped).code, await next]).toEqual([
    "stopped",
    "cancelled",
    12,
  ]);
  expect(events.filter(({ id }) => id === 3).map(({ state }) => state)).toEqual([
    "queued",
    "running",
    "done",
  ]);
  expect(queue.list()).toEqual([]);
});

test("errors keep their code, and another library's message never crosses", async () => {
  const { run } = start();
  const [refused, quoted, died] = await Promise.all([run("refuse"), run("quote"), run("die")]);
  expect(refused).toMatchObject({ code: "too-odd", message: "That is too odd." });
  expect(quoted).toMatchObject({
    code: "internal",
    message: expect.stringContaining("SyntaxError"),
  });
  expect(quoted.message).not.toContain("patient");
  expect(died.code).toBe("crashed");
});
