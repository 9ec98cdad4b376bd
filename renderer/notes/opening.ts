import type { Draft, NoteDetail } from "../../main/api/types.ts";
import type { ShownSpan } from "../../main/report/span-layout.ts";
import type { Span } from "../../main/text/note.ts";
import { unpackSpans } from "../../main/text/packed-spans.ts";
import { call } from "../state/bridge.ts";
import { byId } from "../state/options.ts";
import { shownLayers, type ShownLayers } from "./layer-choice.ts";
import type { Place } from "./place.svelte.ts";

export interface Opened extends ShownLayers {
  note: Omit<NoteDetail, "layers">;
  /** A reviewed note has no suggestions, so what was rejected in it is left out. */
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
  const theirs = place.edited === choice.own ? undefined : place.edited;
  const request = { id, layers: sample && [sample.id], worked: theirs };
  const { layers, worked, draft: unfinished, ...note } = await call("notes.open", request);
  const packed = new Map(layers.map(({ layer, spans }) => [layer, spans]));
  function spansOf(layer = 0): ShownSpan[] | undefined {
    const spans = packed.get(layer);
    return spans === undefined ? undefined : unpackSpans(Uint8Array.fromBase64(spans));
  }

  const shown = shownLayers(choice, (layer) => packed.has(layer));
  const reviewed = spansOf(shown.edited ?? worked);
  const draft = reviewed ? { note: id, spans: reviewed, rejected: [], done: true } : unfinished!;
  const suggested = spansOf(shown.suggestions) ?? [];
  for (const span of suggested) span.suggested = true;
  const other = beside ? { layer: beside, spans: spansOf(beside) } : undefined;
  return { ...shown, note, draft, suggested, beside: other };
}
