import type { Draft, NoteDetail } from "../../main/api/types.ts";
import type { ShownSpan } from "../../main/report/span-layout.ts";
import type { Span } from "../../main/text/note.ts";
import { call } from "../state/bridge.ts";
import { byId } from "../state/options.ts";
import { shownLayers, type ShownLayers } from "./layer-choice.ts";
import type { Place } from "./place.svelte.ts";

export interface Opened extends ShownLayers {
  note: Omit<NoteDetail, "layers">;
  draft: Draft;
  /** All that the model found, whatever the person has made of it. */
  suggested: ShownSpan[];
  /** `spans` is missing where the layer does not cover the note. */
  beside?: { layer: number; spans?: Span[] };
}

/** Reads a note with the layers that the place shows of it. */
export async function openNote(id: number, place: Place): Promise<Opened> {
  const { choice, sample } = place;
  const beside = sample ? undefined : byId(choice.layers, place.beside)?.id;
  // A long note's spans are slow to send, so the other layers come only if the likely one is absent.
  const likely = shownLayers(choice, () => true).suggestions;
  const wanted = [likely, beside].filter((layer) => layer !== undefined);
  let { layers, ...note } = await call("notes.read", { id, layers: wanted });
  const spansOf = (layer?: number): Span[] | undefined =>
    layers.find((cover) => cover.layer === layer)?.spans;
  if (likely ? !spansOf(likely) : !choice.chosen) ({ layers } = await call("notes.read", { id }));

  const shown = shownLayers(choice, (layer) => spansOf(layer) !== undefined);
  return {
    ...shown,
    note,
    draft: await call("drafts.read", { layer: shown.edited, note: id }),
    suggested: (spansOf(shown.suggestions) ?? []).map((span) => ({ ...span, suggested: true })),
    beside: beside ? { layer: beside, spans: spansOf(beside) } : undefined,
  };
}
