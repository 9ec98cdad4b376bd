import {
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { root } from "./run.ts";

/**
 * onnxruntime-node's install script downloads CUDA and fails on a closed network, and a package
 * cannot turn off the scripts of its dependencies. So ours bundles it, without that script and with
 * this platform's binaries alone: npm reads both from the manifest of the installed copy.
 */
export function trimOnnxRuntime(): void {
  const path = join(root, "node_modules", "onnxruntime-node", "package.json");
  const { scripts: _scripts, ...manifest } = JSON.parse(readFileSync(path, "utf8"));
  manifest.files = ["dist", `bin/*/${process.platform}/${process.arch}/*`];
  // By renaming, since the file may be a hard link into a shared store.
  writeFileSync(`${path}.new`, JSON.stringify(manifest, undefined, 2));
  renameSync(`${path}.new`, path);
}

/**
 * For `npm install --global GIT-URL`, npm runs `npm install` in a clone, which inherits --global and
 * so links the clone where the package is to go. npm would then unpack the package over the clone
 * that it is packing. It calls `prepare` once more in between, where this takes the link away.
 */
export function unlinkGitClone(): void {
  const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: inner } = process.env;
  if (!prefix || inner || !basename(root).startsWith("git-clone")) return;
  const place = join(
    prefix,
    process.platform === "win32" ? "" : "lib",
    "node_modules",
    "chartmark",
  );
  if (!existsSync(place) || realpathSync(place) !== realpathSync(root)) return;
  unlinkSync(place);
  mkdirSync(place);
}
