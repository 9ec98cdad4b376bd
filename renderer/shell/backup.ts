import type { ProjectInfo } from "../../main/api/types.ts";
import { t } from "../locale/messages.ts";
import { call } from "../state/bridge.ts";
import { fileName, pickTarget } from "../state/files.ts";
import { notices } from "../state/notices.svelte.ts";

export async function backUp({ name }: ProjectInfo): Promise<void> {
  // Sweden writes dates as ISO 8601 does, so that backups sort by name.
  const today = new Date().toLocaleDateString("sv-SE");
  const target = await pickTarget(t.backups.title, "backup", `${name} ${today}`);
  if (!target) return;
  await call("project.backUp", target);
  notices.tell("done", t.backups.done(fileName(target.path)));
}
