import { statSync } from "node:fs";
import type { OutOptions } from "../options.ts";
import { tell } from "../output.ts";
import { checkNewProject, passphrase, withApi, withProject } from "./session.ts";

export function backUp(project: string, { out, force }: OutOptions): Promise<void> {
  return withProject(project, async (api) => {
    await api.call("project.backUp", { path: out, overwrite: force });
    tell(`Wrote ${out}. It opens with the project's present passphrase.`);
  });
}

export async function restore(path: string, backup: string): Promise<void> {
  checkNewProject(path);
  statSync(backup);
  const secret = await passphrase();
  await withApi(async (api) => {
    await api.call("project.restore", { path, backupPath: backup, passphrase: secret });
  });
  tell(`Restored ${backup} as ${path}.`);
}

export function changePassphrase(project: string): Promise<void> {
  return withProject(project, async (api, current) => {
    tell("A lost passphrase is final: nobody can open the project without it.");
    const next = await passphrase({ confirm: true, next: true });
    await api.call("project.changePassphrase", { passphrase: current, next });
    tell("Changed the passphrase. Earlier backups keep the one that they had.");
  });
}
