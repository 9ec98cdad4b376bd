import { createContext } from "svelte";
import type { ModelId, Renaming, ScoringMode, Selection } from "../../main/api/types.ts";
import type { Screen } from "../../main/desktop/contract.ts";
import { t } from "../locale/messages.ts";
import { retraceStep, type Retracing } from "../notes/history.ts";
import { Place, type Destination } from "../notes/place.svelte.ts";
import { Turns } from "../notes/turns.ts";
import { desktop } from "./bridge.ts";
import { byId } from "./options.ts";
import { getProject } from "./project.svelte.ts";

type OpenDialog =
  | { kind: "import"; paths: string[] }
  | { kind: "tag"; model?: ModelId }
  | { kind: "export"; layer?: number; gold?: number }
  | { kind: "train"; termList?: number };

interface Scoring {
  /** The guide is shown too while there is nothing to score. */
  step: "guide" | "scores";
  gold?: number;
  layer?: number;
  second?: number;
  mode: ScoringMode;
  chunker?: ModelId;
  merge: Renaming[];
}

/** Where the user is, and what they chose on each screen. A screen has a default for each. */
export class View {
  screen = $state<Screen>("notes");
  dialog = $state.raw<OpenDialog>();
  readonly notes = new Place(getProject());
  /** Edits, undoing and reading the open note, which must not overtake one another. */
  readonly edits = new Turns();
  /** Counts the changes that the open note must be read again after. */
  revision = $state(0);
  wholeWords = $state(true);
  /** Keys of the entries chosen on the other screens. */
  model = $state<string>();
  termList = $state<string>();
  embeddings = $state<string>();
  scoring = $state<Scoring>({ step: "scores", mode: "strict", merge: [] });

  /** Which notes the Notes screen lists. */
  get filter(): Selection {
    return this.notes.filter;
  }

  /** The layer that the Notes screen shows. */
  get layer(): number | undefined {
    const { chosen, layers, own } = this.notes.choice;
    return (chosen ?? byId(layers, this.notes.shown))?.id ?? own;
  }

  /** What the destination leaves out goes back to its default. */
  showNotes(destination: Destination): void {
    this.screen = "notes";
    this.notes.show(destination);
  }

  /** Leaves the screen as it is. */
  showSource(source: number | undefined): void {
    this.notes.show({ filter: { source } });
  }

  /** In the screen's own search field, if it has one. */
  find(): void {
    const field = document.querySelector<HTMLElement>("main input[type=search]");
    if (field && this.screen !== "notes") field.focus();
    else [this.screen, this.notes.finding] = ["notes", true];
  }

  /** From the menu, which has the keys: in a field they are for what was typed. */
  async retrace(way: Retracing): Promise<void> {
    const typing = "input:not([type=checkbox], [type=radio]):focus, textarea:focus";
    if (document.querySelector(typing)) document.execCommand(way);
    else await this.retraceEdit(way);
  }

  retraceEdit(way: Retracing): Promise<void> {
    return this.edits.take(async () => {
      await retraceStep(way, this.screen === "notes" ? this.notes : undefined);
      this.revision++;
    });
  }

  async pickNotes(pick: "files" | "folder"): Promise<void> {
    const paths = await desktop("open", { title: t.import.title, pick });
    if (paths.length > 0) this.dialog = { kind: "import", paths };
  }
}

export const [getView, setView] = createContext<View>();
