import { execFile, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Activity } from "./activities.ts";
import type { Build } from "./server.ts";

export interface Filling {
  build: Build;
  activities: Activity[];
  seed: number;
  disk: string;
  scratch: string;
  /** Otherwise a limit on the size of files stands in for a full disk. */
  mounted: boolean;
}

/** How each activity failed, and how many edits were acknowledged before. */
export type Fills = { activity: Activity; codes: string[]; edits: number }[];

const MOUNT = [
  "--map-root-user",
  "--mount",
  "sh",
  "-c",
  'mount -t tmpfs -o size=64m none "$0" && exec "$@"',
];

/** Fills the disk under each activity, and checks the project after each. Linux only. */
export async function fillDisk(
  build: Build,
  activities: Activity[],
  seed: number,
  { mayMount = true } = {},
): Promise<{ mounted: boolean; fills: Fills }> {
  const scratch = mkdtempSync(join(tmpdir(), "chartmark-"));
  const disk = join(scratch, "disk");
  mkdirSync(disk);
  const mounted = mayMount && spawnSync("unshare", [...MOUNT, disk, "true"]).status === 0;
  const filling: Filling = { build, activities, seed, disk, scratch, mounted };
  // The mount is seen only inside its namespace, so the whole trial runs there.
  const trial = [
    process.execPath,
    join(import.meta.dirname, "full-disk-trial.ts"),
    JSON.stringify(filling),
  ];
  const [command, ...args] = mounted ? ["unshare", ...MOUNT, disk, ...trial] : trial;
  try {
    return { mounted, fills: JSON.parse((await promisify(execFile)(command, args)).stdout) };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
