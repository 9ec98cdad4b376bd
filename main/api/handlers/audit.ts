import { guardedLines, UTF8_MARK } from "../../formats/formula-guard.ts";
import { writeWhole } from "../../formats/output-file.ts";
import { listEvents, loggedAnnotators } from "../../store/audit.ts";
import type { Handlers } from "../session.ts";

export const auditHandlers: Handlers<"audit"> = {
  "audit.list": (query, { db }) => ({ ...listEvents(db, query), annotators: loggedAnnotators(db) }),
  "audit.export": ({ path, overwrite }, { db, project }) =>
    project.exportJob(path, () => {
      const { items } = listEvents(db, { offset: 0, limit: -1 });
      const columns = [
        "time",
        "annotator",
        "action",
        "thing",
        "name",
        "noteName",
        "notes",
        "added",
        "removed",
        "file",
        "learners",
      ] as const;
      const rows = items
        .reverse()
        .map((entry) => columns.map((column) => [entry[column] ?? []].flat().join("; ")));
      return writeWhole(path, [UTF8_MARK, guardedLines([columns, ...rows], ",")], { overwrite });
    }),
};
