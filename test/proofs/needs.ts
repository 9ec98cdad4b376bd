import { spawnSync } from "node:child_process";
import { inject } from "vitest";
import { hasXvfb } from "../../scripts/system.ts";
import { missingForWindow } from "../e2e/app.ts";
import { sealed } from "./room.ts";

// Why a proof cannot be made on this machine, or "" if it can.

export const packaged = inject("packaged")!;

export const noPackage = packaged ? "" : "needs the packaged app: run it with npm test";

export const noWindow = noPackage || (missingForWindow() ?? "");

const [command, ...args] = sealed(["strace", "-o", "/dev/null", "true"]);
export const noSeal =
  spawnSync(command, args).status === 0
    ? ""
    : "needs Linux with strace and ip, and leave to trace and to make a namespace";

export const noKeyboard =
  hasXvfb() && !spawnSync("xdotool", ["version"]).error ? "" : "needs Xvfb and xdotool";
