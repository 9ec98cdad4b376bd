import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { run, TO_STDERR } from "./run.ts";

/** Electron's libraries, a virtual display, Han glyphs, WebGPU's loader and what the proofs use. */
const DEBIAN_PACKAGES = [
  "libgtk-3-0",
  "libnss3",
  "libasound2",
  "libgbm1",
  "xvfb",
  "xauth",
  "fonts-noto-cjk",
  "libvulkan1",
  "strace",
  "iproute2",
  "xdotool",
];

/** As root on Debian and its kin, installs what is missing. Elsewhere it does nothing. */
export function installSystemPackages(): void {
  if (process.getuid?.() !== 0) return;
  const format = "${db:Status-Status} ${Package}\n";
  const query = spawnSync("dpkg-query", ["-W", "-f", format], { encoding: "utf8" });
  if (query.status !== 0) return;
  // Newer releases add "t64" to the names of some libraries.
  const present = new Set(query.stdout.split("\n").map((line) => line.replace(/t64$/, "")));
  const missing = DEBIAN_PACKAGES.filter((name) => !present.has(`installed ${name}`));
  if (missing.length === 0) return;
  const options = { ...TO_STDERR, env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
  run("apt-get", ["update", "-qq"], options);
  run("apt-get", ["install", "-qqy", "--no-install-recommends", ...missing], options);
}

export function hasDisplay(): boolean {
  return process.platform !== "linux" || !!(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

export function hasXvfb(): boolean {
  return !spawnSync("Xvfb", ["-help"]).error;
}

/** Runs Xvfb until it is stopped or this process exits. */
export async function virtualDisplay(): Promise<{ name: string; stop: () => void } | undefined> {
  if (!hasXvfb()) return undefined;
  const args = ["-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp", "-noreset"];
  // Without `-s 0` its screen saver starts after ten minutes, and the app locks as it should.
  const xvfb = spawn("Xvfb", [...args, "-s", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  const stop = (): void => void xvfb.kill();
  process.once("exit", stop);
  // Xvfb exits if the pipe closes before it has written the whole line.
  const lines = createInterface(xvfb.stdout);
  const [display] = await Promise.race([once(lines, "line"), once(lines, "close")]);
  xvfb.stdout.destroy();
  xvfb.unref();
  return display && { name: `:${display}`, stop };
}

export async function provideDisplay(): Promise<void> {
  const display = !hasDisplay() && (await virtualDisplay());
  if (display) process.env.DISPLAY = display.name;
}
