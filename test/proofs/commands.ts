import { spawnSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { windowsLine } from "../../scripts/run.ts";
import type { Chartmark } from "./main-job.ts";
import { PASSPHRASE } from "./notes.ts";
import type { Room } from "./room.ts";
import { IN_NAME } from "./search.ts";

export const optionsIn = (room: Room) => ({
  cwd: room.at("work"),
  env: { ...room.env, CHARTMARK_PASSPHRASE: PASSPHRASE },
});

/** `start` gives the program and its first arguments. A command that fails throws. */
export function chartmarkIn(room: Room, start: () => string[]): Chartmark {
  return (...given) => {
    const shell = process.platform === "win32";
    const words = [...start(), ...given];
    const [command, ...args] = shell ? [windowsLine(words)] : words;
    const options = { ...optionsIn(room), shell, encoding: "utf8" } as const;
    const { status, stdout, stderr } = spawnSync(command, args, options);
    // A scheduler would keep this as a log. Messages name files, and must never quote a note.
    appendFileSync(room.at("logs", "commands"), stderr.replaceAll(IN_NAME, ""));
    if (status !== 0) throw new Error(`chartmark ${given.join(" ")} gave ${status}: ${stderr}`);
    return stdout;
  };
}
