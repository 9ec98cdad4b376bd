import { createContext } from "svelte";
import { SvelteSet } from "svelte/reactivity";
import type { ModelId, Renaming, ScoringMode, Selection } from "../../main/api/types.ts";
import type { Screen } from "../../main/desktop/contract.ts";
import type { Range } from "../../main/text/note.ts";
import { t } from "../locale/messages.ts";
import { desktop } from "./bridge.ts";

type OpenDialog =
  | { kind: "import"; paths: string[] }
  | { kind: "tag"; model?: ModelId }
  | { kind: "export"; layer?: number; gold?: number }
  | { kind: "train"; termList?: number };

interface Scoring {
  /** The guide is shown too while there is nothing to score. */
  step: "guide" | "annotate" | "scores";
  gold?: number;
  layer?: number;
  second?: number;
  mode: ScoringMode;
  chunker?: ModelId;
  merge: Renaming[];
}

interface Destination {
  filter?: Selection;
  order?: "import" | "date" | { doubt: number } | { drawn: number };
  note?: number;
  span?: Range;
  layer?: number;
  suggestions?: number | null;
  beside?: number;
}

/** Where the user is, and what they chose on each screen. A screen has a default for each. */
export class View {
  screen = $state<Screen>("notes");
  dialog = $state.raw<OpenDialog>();
  source = $state<number>();
  /** The open note's place in the list. */
  position = $state(0);
  layer = $state<number>();
  secondLayer = $state<number>();
  readonly hiddenCategories = new SvelteSet<string>();
  /** Keys of the entries chosen on the other screens. */
  model = $state<string>();
  termList = $state<string>();
  embeddings = $state<string>();
  scoring = $state<Scoring>({ step: "scores", mode: "strict", merge: [] });

  filter = $state.raw<Selection>({});

  showNotes({ filter = {}, layer, beside }: Destination): void {
    [this.screen, this.filter, this.layer, this.secondLayer] = ["notes", filter, layer, beside];
    this.showSource(filter.source);
  }

  find(): void {
    this.screen = "notes";
  }

  async retrace(way: "undo" | "redo"): Promise<void> {
    document.execCommand(way);
  }

  showSource(source: number | undefined): void {
    [this.source, this.position] = [source, 0];
  }

  async pickNotes(pick: "files" | "folder"): Promise<void> {
    const paths = await desktop("open", { title: t.import.title, pick });
    if (paths.length > 0) this.dialog = { kind: "import", paths };
  }
}

export const [getView, setView] = createContext<View>();
