import type { Db } from "../../store/connection.ts";
import { readSetting, writeSetting } from "../../store/settings.ts";
import { tryCues } from "../../terms/cue-trial.ts";
import { cueKey, MOST_CUES, type Cue } from "../../terms/cues.ts";
import { qualifierOf, type Qualify } from "../../terms/qualifiers.ts";
import { UserError } from "../../text/user-error.ts";
import { defaultCues } from "../../workflows/cues.ts";
import type { Project } from "../project.ts";
import type { Handlers } from "../session.ts";

/** Only the differences are stored, so that a project gains from better defaults. */
interface Changes {
  added: Cue[];
  removed: Cue[];
}

const SETTING = "cues";
const NO_CHANGES: Changes = { added: [], removed: [] };

const qualifiers = new WeakMap<Db, Qualify>();

const changesOf = (db: Db): Changes => (readSetting(db, SETTING) as Changes) ?? NO_CHANGES;

function save(project: Project, changes: Changes): void {
  writeSetting(project.db, SETTING, changes);
  qualifiers.delete(project.db);
  project.log({ action: "changed", thing: "cues" });
}

/** The cues that are not among `others`, each once. */
function without(cues: readonly Cue[], others: readonly Cue[]): Cue[] {
  const seen = new Set(others.map(cueKey));
  return cues.filter((cue) => !seen.has(cueKey(cue)) && seen.add(cueKey(cue)));
}

/** The project's own come last, so that they decide what a phrase does. */
export function cuesOf(db: Db): readonly Cue[] {
  const { added, removed } = changesOf(db);
  return [...without(defaultCues(), [...removed, ...added]), ...added];
}

/** Kept until the project's cues change, since an edit cannot wait for it to be built. */
export function qualifierIn(db: Db): Qualify {
  if (!qualifiers.has(db)) qualifiers.set(db, qualifierOf(cuesOf(db)));
  return qualifiers.get(db)!;
}

export const cueHandlers: Handlers<"cues"> = {
  "cues.list"(_, { db }) {
    const { added, removed } = changesOf(db);
    return { added, removed, kept: without(defaultCues(), [...removed, ...added]) };
  },
  "cues.edit"({ add, remove }, { db, project }) {
    const cues = [...without(cuesOf(db), remove), ...add];
    const added = without(cues, defaultCues());
    if (added.length > MOST_CUES) {
      const most = MOST_CUES.toLocaleString("en");
      throw new UserError("too-large", `A project may add ${most} cues at most.`);
    }
    save(project, { added, removed: without(defaultCues(), cues) });
  },
  "cues.restore": (_, { project }) => save(project, NO_CHANGES),
  "cues.try": ({ text }, { db }) => tryCues(cuesOf(db), text),
};
