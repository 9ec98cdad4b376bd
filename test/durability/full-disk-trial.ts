import { execFileSync } from "node:child_process";
import { rmSync, statfsSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { workUntilFailure } from "./activities.ts";
import type { Filling, Fills } from "./full-disk.ts";
import { Subject } from "./subject.ts";

const { build, activities, seed, disk, scratch, mounted }: Filling = JSON.parse(process.argv[2]);
const subject = new Subject(build, disk, scratch, seed);
const ballast = join(disk, "ballast");
const fills: Fills = [];

function leave(bytes: number): void {
  if (!mounted)
    return void execFileSync("prlimit", [`--pid=${subject.server.pid}`, `--fsize=${bytes}`]);
  const { bavail, bsize } = statfsSync(disk);
  writeFileSync(ballast, Buffer.alloc(bavail * bsize - bytes));
}

try {
  await subject.create();
  // Reopening empties the log, which would otherwise have room to spare.
  await subject.reopenAndCheck();
  for (const activity of activities) {
    // Less than a copy needs, so that every activity meets the end.
    leave(subject.random.below(statSync(subject.path).size));
    const before = subject.edits.acknowledged;
    const codes = await workUntilFailure(subject, activity);
    fills.push({ activity, codes, edits: subject.edits.acknowledged - before });
    if (subject.random.below(2)) subject.server.kill("all");
    // First with the disk still full, and then with room again.
    await subject.reopenAndCheck();
    rmSync(ballast, { force: true });
    await subject.edit(subject.random);
    await subject.reopenAndCheck();
  }
  console.log(JSON.stringify(fills));
} finally {
  await subject.server.close();
}
