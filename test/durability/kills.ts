import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { ACTIVITIES, ACTIVITY_NAMES, workUntilFailure, type Activity } from "./activities.ts";
import { VICTIMS, type Build, type Victim } from "./server.ts";
import { Subject } from "./subject.ts";

export interface Kill {
  activity: Activity;
  victim: Victim;
  /** Acknowledged since the kill before. */
  edits: number;
}

/**
 * Kills the program `count` times, in each activity in turn, and checks the project after each.
 * The seed fixes the victims and how far into the work each dies. Throws at the first loss.
 */
export async function killRepeatedly(build: Build, count: number, seed: number): Promise<Kill[]> {
  const folder = mkdtempSync(join(tmpdir(), "chartmark-"));
  const subject = new Subject(build, folder, folder, seed);
  const durations = new Map<Activity, number>();
  const kills: Kill[] = [];
  try {
    await subject.create();
    for (let round = 0; round < count; round++) {
      const activity = ACTIVITY_NAMES[round % ACTIVITY_NAMES.length];
      if (!durations.has(activity)) {
        const start = performance.now();
        await ACTIVITIES[activity](subject);
        durations.set(activity, performance.now() - start);
      }
      // A job spends its first part starting, so later moments are likelier. Some are in the next run.
      const moment = 1.3 * Math.sqrt(subject.random.next());
      const wanted = VICTIMS[subject.random.below(VICTIMS.length)];
      const before = subject.edits.acknowledged;
      const work = workUntilFailure(subject, activity);
      const early = await Promise.race([work, setTimeout(moment * durations.get(activity)!)]);
      const what = `Kill ${round + 1} of seed ${seed}, in ${activity}`;
      assert.equal(early, undefined, `${what}: the work failed by itself: ${early?.join()}`);
      const victim = subject.server.kill(wanted);
      // A job may have finished as it died, and then only closing ends the work.
      if (victim === "job") await Promise.race([work, setTimeout(200)]);
      await subject.server.close();
      await work;
      kills.push({ activity, victim, edits: subject.edits.acknowledged - before });
      await subject.reopenAndCheck().catch((cause) => {
        throw new Error(`${what}, of ${victim}: ${cause.message}`, { cause });
      });
    }
    return kills;
  } finally {
    await subject.server.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
