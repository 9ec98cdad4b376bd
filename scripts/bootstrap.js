// Plain JavaScript, because it must run on whatever Node the machine has. It finds a Node that
// can run TypeScript, installs the packages, and hands the task to tasks.ts.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const NODE_MAJOR = 24;
const root = join(dirname(fileURLToPath(import.meta.url)), "..");
const windows = process.platform === "win32";

/** Set-up talks on standard error, so that standard output holds a command's results alone. */
function setUp(command, args) {
  const options = { cwd: root, stdio: ["ignore", 2, 2], shell: windows };
  return spawnSync(command, args, options).status === 0;
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

function newerNode() {
  const prefix = join(root, ".tools", "node");
  const node = windows ? join(prefix, "node.exe") : join(prefix, "bin", "node");
  if (existsSync(node)) return node;
  console.error(`Node ${process.versions.node} is too old; installing Node ${NODE_MAJOR}.`);
  const create = ["create", "-qy", "-p", prefix, "-c", "conda-forge", `nodejs=${NODE_MAJOR}`];
  if (!setUp("micromamba", create)) fail(`Install Node ${NODE_MAJOR} or later, then try again.`);
  return node;
}

function installPackages() {
  const stamp = join(root, "node_modules", ".installed-lock");
  const lock = createHash("sha256").update(readFileSync(join(root, "package-lock.json")));
  const wanted = lock.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  // npm runs `prepare` at the end of every installation, which must not start another.
  if (process.argv[2] === "prepare" && existsSync(join(root, "node_modules", ".bin", "tsc")))
    return;
  // `npm install --global` hands its settings down to the scripts that it runs.
  const here = ["--global=false", "--no-save", "--dry-run=false"];
  if (!setUp("npm", ["install", ...here, "--include=dev", "--no-audit", "--no-fund"]))
    fail("The packages could not be installed.");
  writeFileSync(stamp, wanted);
}

process.env.ORT_DISABLE_TELEMETRY = "1";
if (Number.parseInt(process.versions.node, 10) >= NODE_MAJOR) {
  installPackages();
  await import(pathToFileURL(join(root, "scripts", "tasks.ts")).href);
} else {
  const node = newerNode();
  const env = { ...process.env, PATH: dirname(node) + delimiter + process.env.PATH };
  process.exit(spawnSync(node, process.argv.slice(1), { stdio: "inherit", env }).status ?? 1);
}
