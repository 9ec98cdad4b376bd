<script lang="ts">
  import {
    piecesOf,
    strokesOf,
    type ShownSpan,
    type Stroke,
  } from "../../main/report/span-layout.ts";
  import type { Range } from "../../main/text/note.ts";
  import { spanKey } from "../../main/text/spans.ts";
  import { t } from "../locale/messages.ts";
  import { getColours } from "../state/project.svelte.ts";
  import { HIGHLIGHTS, paint, type Highlights } from "./highlights.ts";
  import { describe, qualifiersOf } from "./span-words.ts";

  const LANE_PX = 4;
  interface Props {
    text: string;
    chunk: Range;
    spans: ShownSpan[];
    highlights?: Highlights;
  }
  const { text, chunk, spans, highlights }: Props = $props();
  const colours = getColours();
  let element: HTMLElement;
  /** Stops here when another chunk's spans change. */
  const own = $derived(spans);
  const pieces = $derived(piecesOf(chunk, strokesOf(own)));
  const lanes = $derived(pieces.reduce((most, { under }) => Math.max(most, depthOf(under)), 0));

  const depthOf = (under: Stroke[]): number => (under.at(-1)?.lane ?? 0) * LANE_PX;
  const colourOf = ({ span }: Stroke): string => colours(span.category);
  const isNegated = ({ span }: Stroke): boolean => span.qualifiers?.negated === true;

  /** A line for each stroke, dashed for a suggestion, and the tint of one of them behind the text. */
  function backgroundOf(under: Stroke[], tinting: Stroke): string {
    const depth = depthOf(under);
    const lines = under.map((stroke) => {
      const colour = colourOf(stroke);
      const gap = stroke.span.suggested ? "transparent" : colour;
      const rise = depth - stroke.lane * LANE_PX;
      return `linear-gradient(90deg, ${colour} 60%, ${gap} 0) left 0 bottom ${rise}px / 8px 2px repeat-x`;
    });
    const strength = tinting.span.suggested ? 8 : 20;
    const tint = `color-mix(in srgb, ${colourOf(tinting)} ${strength}%, var(--surface))`;
    const band = `linear-gradient(${tint}, ${tint}) top / 100% calc(100% - ${depth}px) no-repeat`;
    return [...lines, band].join(", ");
  }

  function labelOf({ span, part }: Stroke): string {
    return part ? t.notes.fragment(span.category, part, span.fragments!.length) : span.category;
  }

  for (const name of HIGHLIGHTS) {
    $effect(() => {
      const ranges = highlights?.[name]?.filter(
        (it) => it.start < chunk.end && it.end > chunk.start,
      );
      return ranges?.length && pieces ? paint(name, element.parentElement!, ranges) : undefined;
    });
  }
</script>

<!-- prettier-ignore -->
<div style:line-height="calc(var(--line-height) + {lanes}px)" bind:this={element}
  >{#each pieces as { start, end, under, label }}{#if under.length === 0}{text.slice(start, end)}{:else}<mark
    class={{ opens: !label && under.some((stroke) => stroke.start === start), closes: label && under.length === 1, negated: !label && isNegated(under[0]) }}
    style:background={backgroundOf(under, label ?? under[0])}
    style:padding-bottom="{3 + depthOf(under)}px"
    data-span={spanKey((label ?? under[0]).span)}
    title={under.map(({ span }) => describe(span)).join("\n")}
    >{#if label}<span data-label={labelOf(label)} data-qualifiers={qualifiersOf(label.span).join(", ") || undefined} style:color={colourOf(label)}></span>{:else}{text.slice(start, end)}{/if}</mark
  >{/if}{/each}</div
>

<style>
  mark {
    padding-top: 1px;
    color: inherit;
  }

  .opens {
    padding-left: 3px;
    border-top-left-radius: 4px;
  }

  .closes {
    margin-right: 1px;
    border-top-right-radius: 4px;
  }

  .negated {
    text-decoration: line-through 1px color-mix(in srgb, var(--ink) 70%, transparent);
  }

  /* Generated, so that no label is part of the text. U+2060 keeps it on its span's line. */
  span::before,
  [data-qualifiers]::after {
    font-size: 10.5px;
    font-weight: 650;
    letter-spacing: 0.02em;
    line-height: 1;
    vertical-align: 1px;
    white-space: nowrap;
  }

  span::before {
    content: "\2060" attr(data-label);
    padding: 0 4px 0 5px;
    color: color-mix(in srgb, currentcolor 50%, var(--ink));
  }

  [data-qualifiers]::after {
    content: "\2060" attr(data-qualifiers);
    margin-right: 3px;
    padding: 0 4px;
    border: 1px solid var(--muted);
    border-radius: 8px;
    background: var(--surface);
    color: var(--ink);
  }
</style>
