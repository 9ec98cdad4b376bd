import { basename, parse } from "node:path";
import { checkIsNew, createInMemory, createProject, openProject } from "../../store/connection.ts";
import { defaultAnnotator } from "../annotator.ts";
import type { Checked } from "../checks.ts";
import { checkHasNoLog, writeCopy } from "../copies.ts";
import { fillDemo } from "../demo.ts";
import type { OpenProject } from "../open-project.ts";
import type { Handlers, Session } from "../session.ts";

function enter(
  session: Session,
  { path, passphrase, annotator = defaultAnnotator() }: Checked<"project.open">,
  connect: typeof openProject,
): Promise<OpenProject> {
  const info = { name: parse(path).name, path, demo: false };
  // One name can reach us composed or decomposed, and must lead to one layer.
  const person = { passphrase, annotator: annotator.normalize("NFC") };
  return session.open(info, person, () => connect(path, passphrase));
}

export const projectHandlers: Handlers<"project" | "jobs"> = {
  "project.current": (_, session) => session.current?.info,
  "project.annotator": (_, { project }) => project.annotator,
  async "project.create"(args, session) {
    checkIsNew(args.path);
    const opened = await enter(session, args, createProject);
    opened.record({ action: "created", thing: "project" });
    return opened.project.info;
  },
  async "project.open"(args, session) {
    const opened = await enter(session, args, openProject);
    opened.record({ action: "unlocked", thing: "project" });
    return opened.project.info;
  },
  async "project.demo"(_, session) {
    const person = { passphrase: "", annotator: defaultAnnotator() };
    const { project } = await session.open({ name: "Demo", demo: true }, person, createInMemory);
    await fillDemo(project);
    return project.info;
  },
  "project.lock": (_, session) => session.lock(),
  "project.locked": (_, session) => session.lastLocked(),

  "project.backUp": (target, { opened }) => opened.backUp(target),
  async "project.restore"({ backupPath: backup, ...args }, session) {
    const { path, passphrase } = args;
    checkIsNew(path);
    await session.lock();
    checkHasNoLog(backup);
    const name = basename(backup);
    await session.jobs.run("backup", name, ({ runTask }) =>
      writeCopy({ path, overwrite: false }, async (draft) => {
        await runTask("copyProject", { from: backup, to: draft, passphrase }, {});
        await runTask("finishCopy", { path: draft, passphrase }, {});
      }),
    );
    const opened = await enter(session, args, openProject);
    opened.record({ action: "imported", thing: "backup", name });
    return opened.project.info;
  },
  "project.changePassphrase": ({ passphrase, next }, { opened }) =>
    opened.changePassphrase(passphrase, next),

  "jobs.list": (_, session) => (session.current ?? session).jobs.list(),
  "jobs.missed": (_, session) => session.takeMissed(),
  "jobs.cancel": ({ id }, session) => (session.current ?? session).jobs.end(id, "cancelled"),
  "jobs.stop": ({ id }, { project }) => project.jobs.end(id, "stopped"),
};
