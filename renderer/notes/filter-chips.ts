import type { Layer, Selection, SpanFilter } from "../../main/api/types.ts";
import { t } from "../locale/messages.ts";
import { byId, layerOptions } from "../state/options.ts";

/** Each condition of the filter panel that is set, with the change that lifts it. */
export function chipsOf(filter: Selection, layers: Layer[]): { label: string; lift: Selection }[] {
  const { spans, review, layer, patient, from, to, meta } = filter;
  const words = t.filters;
  const nameOf = (id?: number): string | undefined => byId(layerOptions(layers), id)?.name;
  const conditions = [spans?.category, spans?.mention, spans?.qualifier].filter(Boolean).length;
  const less = (part: keyof SpanFilter): Selection => ({
    spans: conditions > 1 ? { ...spans!, [part]: undefined } : undefined,
  });
  const chips: [string | false | undefined, Selection][] = [
    [spans?.category, less("category")],
    [spans?.mention && words.quoted(spans.mention), less("mention")],
    [spans?.qualifier && t.qualifiers[spans.qualifier], less("qualifier")],
    [conditions === 0 && nameOf(spans?.layer), { spans: undefined }],
    [review && review.state !== "any" && words.states[review.state], { review: undefined }],
    [nameOf(layer), { layer: undefined }],
    [patient && `${words.patient} ${patient}`, { patient: undefined }],
    [from && `${words.from} ${from}`, { from: undefined }],
    [to && `${words.to} ${to}`, { to: undefined }],
    [meta && `${meta.key}: ${meta.value}`, { meta: undefined }],
  ];
  return chips.flatMap(([label, lift]) => (label ? [{ label, lift }] : []));
}
