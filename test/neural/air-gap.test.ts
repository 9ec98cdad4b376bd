import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test, vi } from "vitest";
import { ROOT } from "../../main/learning/root.ts";
import { openSession } from "../../main/neural/session.ts";
import { bracketLines } from "../e2e/synthetic.ts";

const canTrace = spawnSync("unshare", ["-n", "strace", "-o", "/dev/null", "true"]).status === 0;
const folder = mkdtempSync(join(tmpdir(), "chartmark-"));
const home = join(folder, "home");
mkdirSync(home);
afterAll(() => rmSync(folder, { recursive: true }));

/** The calls that Node, its threads and its children make to reach an internet address. */
function attempts(...args: string[]) {
  const log = join(folder, "trace");
  const trace = ["strace", "-f", "--seccomp-bpf", "-e", "trace=%network,clone,clone3", "-o", log];
  // With CI set, ONNX Runtime keeps quiet of its own accord; so the environment is bare.
  const env = { PATH: process.env.PATH, HOME: home };
  const { status, stderr } = spawnSync("unshare", ["-n", ...trace, process.execPath, ...args], {
    env,
    encoding: "utf8",
  });
  expect(status, stderr).toBe(0);
  return readFileSync(log, "utf8")
    .split("\n")
    .filter((line) => /AF_INET|nscd|resolve/.test(line));
}

describe.skipIf(!canTrace && !process.env.CI)(
  "with no network (needs Linux, root and strace)",
  () => {
    test("training on two threads tries no connection, and leaves nothing in the home folder", () => {
      const gold = join(folder, "gold.txt");
      writeFileSync(gold, bracketLines(300, 1));
      const settings = ["depth=1", "width=16", "window=20", "epochs=5"].flatMap((setting) => [
        "--set",
        setting,
      ]);
      const train = ["train", gold, "--recipe", "char-bilstm", "--threads", "2", ...settings];
      expect(
        attempts(join(ROOT, "main/cli/main.ts"), ...train, "--out", join(folder, "model")),
      ).toEqual([]);
      expect(readdirSync(home)).toEqual([]);
    });

    test("the trace does see a connection", () => {
      const server = `const server = net.createServer().listen(0, () => net.connect(server.address().port, "127.0.0.1").on("error", () => server.close()))`;
      expect(attempts("-e", server).join("\n")).toMatch(/connect\(.*127\.0\.0\.1/);
    });
  },
);

test("ONNX Runtime is not loaded while its telemetry is on", async () => {
  vi.stubEnv("ORT_DISABLE_TELEMETRY", "");
  await expect(openSession({ outputs: {} })).rejects.toThrow(/telemetry/);
  vi.unstubAllEnvs();
});
