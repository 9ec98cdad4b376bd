import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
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
