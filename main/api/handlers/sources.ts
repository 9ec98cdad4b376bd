import { listNotes, readNote } from "../../store/notes.ts";
import { hideSource, listSources } from "../../store/sources.ts";
import { UserError } from "../../text/user-error.ts";
import type { Handlers } from "../session.ts";

export const sourceHandlers: Handlers<"sources.list" | "sources.delete" | "notes"> = {
  "sources.list": (_, { db }) => listSources(db),
  async "sources.delete"({ id }, { db, project }) {
    if (project.jobs.list().length > 0) {
      throw new UserError(
        "job-running",
        "Notes cannot be deleted while a job is running. Wait for it, or cancel it.",
      );
    }
    await project.sweep(hideSource(db, id));
    project.changed("sources", "layers");
  },

  "notes.list": (query, { db }) => listNotes(db, query),
  "notes.read": ({ id }, { db }) => readNote(db, id),
};
