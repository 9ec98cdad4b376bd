import { parse } from "node:path";
import { createInMemory, createProject, openProject } from "../../store/connection.ts";
import { fillDemo } from "../demo.ts";
import type { Handlers } from "../session.ts";
import type { ProjectInfo } from "../types.ts";

function infoOf(path: string): ProjectInfo {
  return { name: parse(path).name, path, demo: false };
}

export const projectHandlers: Handlers<"project" | "jobs"> = {
  "project.current": (_, session) => session.current?.info,
  "project.create": async ({ path, passphrase }, session) =>
    (await session.open(() => createProject(path, passphrase), infoOf(path))).info,
  "project.open": async ({ path, passphrase }, session) =>
    (await session.open(() => openProject(path, passphrase), infoOf(path))).info,
  async "project.demo"(_, session) {
    const project = await session.open(createInMemory, { name: "Demo", demo: true });
    await fillDemo(project);
    return project.info;
  },
  "project.lock": (_, session) => session.lock(),

  "jobs.list": (_, session) => session.current?.jobs.list() ?? [],
  "jobs.cancel": ({ id }, { project }) => project.jobs.end(id, "cancelled"),
  "jobs.stop": ({ id }, { project }) => project.jobs.end(id, "stopped"),
};
