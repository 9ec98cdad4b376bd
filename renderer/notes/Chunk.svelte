<script lang="ts">
  import type { Attachment } from "svelte/attachments";
  import { on } from "svelte/events";
  import { piecesOf, type Stroke } from "../../main/report/span-layout.ts";
  import type { Range } from "../../main/text/note.ts";
  import { t } from "../locale/messages.ts";
  import { getColours } from "../state/project.svelte.ts";
  import { detailsOf } from "./span-words.ts";

  const LANE_PX = 4;
  const { text, chunk, strokes }: { text: string; chunk: Range; strokes: Stroke[] } = $props();
  const colours = getColours();
  let seen = $state(false);
  const pieces = $derived(piecesOf(chunk, seen || chunk.start === 0 ? strokes : []));
  const lanes = $derived(pieces.reduce((most, { under }) => Math.max(most, depthOf(under)), 0));

  const depthOf = (under: Stroke[]): number => (under.at(-1)?.lane ?? 0) * LANE_PX;
  const colourOf = ({ span }: Stroke): string => colours(span.category);

  /** A line for each stroke, dashed for a fragment, and the tint of one of them behind the text. */
  function backgroundOf(under: Stroke[], tinting: Stroke): string {
    const depth = depthOf(under);
    const lines = under.map((stroke) => {
      const [colour, gap] = [colourOf(stroke), stroke.part ? "transparent" : colourOf(stroke)];
      const rise = depth - stroke.lane * LANE_PX;
      return `linear-gradient(90deg, ${colour} 60%, ${gap} 0) left 0 bottom ${rise}px / 8px 2px repeat-x`;
    });
    const tint = `color-mix(in srgb, ${colourOf(tinting)} 17%, var(--surface))`;
    const band = `linear-gradient(${tint}, ${tint}) top / 100% calc(100% - ${depth}px) no-repeat`;
    return [...lines, band].join(", ");
  }

  function labelOf({ span, part }: Stroke): string {
    return part ? t.notes.fragment(span.category, part, span.fragments!.length) : span.category;
  }

  /** Spans are drawn only once their chunk comes near the screen. */
  const watch: Attachment = (element) =>
    on(element, "contentvisibilityautostatechange", (event) => {
      seen ||= !(event as ContentVisibilityAutoStateChangeEvent).skipped;
    });
</script>

<!-- prettier-ignore -->
<div style:line-height="{31 + lanes}px" {@attach watch}
  >{#each pieces as { start, end, under, label }}{#if under.length === 0}{text.slice(start, end)}{:else}<mark
    class={{ opens: !label && under.some((stroke) => stroke.start === start), closes: label && under.length === 1 }}
    style:background={backgroundOf(under, label ?? under[0])}
    style:padding-bottom="{3 + depthOf(under)}px"
    title={under.map(({ span }) => [span.category, ...detailsOf(span)].join(" · ")).join("\n")}
    >{#if label}<span data-label={labelOf(label)} style:color={colourOf(label)}></span>{:else}{text.slice(start, end)}{/if}</mark
  >{/if}{/each}</div
>

<style>
  div {
    content-visibility: auto;
    contain-intrinsic-height: auto 1000px;
  }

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

  /* Generated, so that copying gives the note's own text. U+2060 keeps it on its span's line. */
  span::after {
    content: "\2060" attr(data-label);
    padding: 0 4px 0 5px;
    color: color-mix(in srgb, currentcolor 50%, var(--ink));
    font-size: 10.5px;
    font-weight: 650;
    letter-spacing: 0.02em;
    line-height: 1;
    vertical-align: 1px;
    white-space: nowrap;
  }
</style>
