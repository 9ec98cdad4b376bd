import { ACTIVITY_NAMES } from "../durability/activities.ts";
import { fillDisk } from "../durability/full-disk.ts";
import { killRepeatedly } from "../durability/kills.ts";
import { COMPILED, VICTIMS, type Build } from "../durability/server.ts";
import { printTable, seconds } from "./tables.ts";

const SEEDS = [1, 2];

/** Any loss throws, so a table is printed only if there was none. */
export async function kills(build: Build = COMPILED, count = 200): Promise<void> {
  const start = performance.now();
  const runs = SEEDS.map((seed) => killRepeatedly(build, count / SEEDS.length, seed));
  const all = (await Promise.all(runs)).flat();
  const took = seconds((performance.now() - start) / 1000);
  printTable(
    `${all.length} kills in ${took}, with nothing lost`,
    ["During", "All processes", "The database's", "The job's", "Edits acknowledged"],
    ACTIVITY_NAMES.map((name) => {
      const during = all.filter(({ activity }) => activity === name);
      const counts = VICTIMS.map((each) => during.filter(({ victim }) => victim === each).length);
      return [name, ...counts, during.reduce((sum, { edits }) => sum + edits, 0)];
    }),
  );

  const { mounted, fills } = await fillDisk(build, ACTIVITY_NAMES, 1);
  printTable(
    `${mounted ? "A full disk" : "A limit on the size of files"}, with nothing lost`,
    ["During", "Failed with", "Edits acknowledged"],
    fills.map(({ activity, codes, edits }) => [activity, [...new Set(codes)].join(", "), edits]),
  );
}
