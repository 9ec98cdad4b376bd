import { readTerms, writeTerms } from "../../formats/term-list.ts";
import { TERMS_A_WRITE } from "../../store/term-lists.ts";
import type { Host, Target } from "./host.ts";
import { storedTerms } from "./stored.ts";

export async function importTerms(
  { path, encoding }: { path: string; encoding?: string },
  host: Host,
): Promise<number> {
  const terms = await readTerms(path, { encoding });
  const list = await host.begin("termList");
  for (let at = 0; at < terms.length; at += TERMS_A_WRITE) {
    await host.addTerms(list, terms.slice(at, at + TERMS_A_WRITE));
  }
  return list;
}

export async function exportTerms(
  { id, path, overwrite }: Target & { id: number },
  host: Host,
): Promise<void> {
  await writeTerms(path, await storedTerms(host, id), { overwrite });
}
