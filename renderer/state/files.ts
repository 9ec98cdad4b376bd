import { t } from "../locale/messages.ts";
import { desktop } from "./bridge.ts";

export const EXTENSIONS = {
  project: ["chartmark"],
  backup: ["cbackup"],
  model: ["cmodel"],
  layer: ["cmlayer"],
  terms: ["tsv", "csv", "txt"],
  embeddings: ["vec", "txt"],
  conll: ["conll"],
  jsonl: ["jsonl"],
  pdf: ["pdf"],
  html: ["html"],
  csv: ["csv"],
  json: ["json"],
};
type Kind = keyof typeof EXTENSIONS;

export async function pickFile(title: string, kind: Kind): Promise<string | undefined> {
  const filter = { name: t.files[kind], extensions: EXTENSIONS[kind] };
  return (await desktop("open", { title, pick: "file", filter })).at(0);
}

/** The system's dialog asks before it gives the name of a file that is there. */
export async function pickTarget(
  title: string,
  kind: Kind,
  name: string,
): Promise<{ path: string; overwrite: true } | undefined> {
  const filter = { name: t.files[kind], extensions: EXTENSIONS[kind] };
  const path = await desktop("save", { title, name, filter });
  return path === undefined ? undefined : { path, overwrite: true };
}

export function fileName(path: string): string {
  return path.split(/[\\/]/).at(-1)!;
}
