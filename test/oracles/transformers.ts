// Prints transformers.json: node test/oracles/transformers.ts PYTHON
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { tinyFolder, TYPES } from "../recipes/transformer/folders.ts";

const root = mkdtempSync(join(tmpdir(), "chartmark-"));
const folders = TYPES.map((type) => tinyFolder(join(root, type), { type }));
const script = join(import.meta.dirname, "tiny_transformers.py");
execFileSync(process.argv[2], [script, ...folders], { stdio: "inherit" });
rmSync(root, { recursive: true });
