<script lang="ts" module>
  export const KEYS = { first: "1", second: "2", both: "3", neither: "0" };
</script>

<script lang="ts">
  import Check from "@lucide/svelte/icons/circle-check";
  import {
    rulingsFor,
    surroundingsOf,
    type Dispute,
    type Ruling,
  } from "../../main/report/disputes.ts";
  import type { Span } from "../../main/text/note.ts";
  import { mentionOf } from "../../main/text/search.ts";
  import { moveSpan } from "../../main/text/spans.ts";
  import { t } from "../locale/messages.ts";
  import NoteText from "../notes/NoteText.svelte";
  import { describe } from "../notes/span-words.ts";

  interface Props {
    text: string;
    dispute: Dispute;
    names: string[];
    label: string;
    ruling?: Ruling;
    isCurrent: boolean;
    onrule: (ruling: Ruling) => void;
  }
  const { text, dispute, names, label, ruling, isCurrent, onrule }: Props = $props();
  const group = $props.id();
  const words = t.settle;
  const { start: from, end: to } = $derived(surroundingsOf(text, dispute));
  const lead = $derived(from > 0 ? "…" : "");
  const excerpt = $derived(
    `${lead}${text.slice(from, to).replaceAll(/\s/g, " ")}${to < text.length ? "…" : ""}`,
  );

  const nameOf = (span: Span): string => `${mentionOf(text, span)} (${describe(span)})`;
</script>

{#snippet radio(id: Ruling, name: string)}
  <input
    type="radio"
    name={group}
    aria-label={name}
    aria-keyshortcuts={isCurrent ? KEYS[id] : undefined}
    checked={ruling === id}
    onchange={() => onrule(id)}
  />
  <span class="sign" aria-hidden="true">
    {#if ruling === id}<Check />{:else if isCurrent}<kbd>{KEYS[id]}</kbd>{/if}
  </span>
{/snippet}

<div
  role="radiogroup"
  aria-label={label}
  class={{ isCurrent }}
  {@attach (element) => void (isCurrent && element.scrollIntoView({ block: "nearest" }))}
>
  {#each rulingsFor(dispute) as id, side (id)}
    {#if id === "first" || id === "second"}
      {const spans = $derived(dispute.sides[side])}
      <label>
        {@render radio(id, `${names[side]}: ${spans.map(nameOf).join(", ") || words.noSpan}`)}
        <div class="grow">
          <NoteText
            text={excerpt}
            spans={spans.map((span) => moveSpan(span, (at) => at - from + lead.length))}
          />
        </div>
        {#if spans.length === 0}<span class="none hint">{words.noSpan}</span>{/if}
      </label>
    {:else}
      <label class={["other", id]}>{@render radio(id, words[id])}{words[id]}</label>
    {/if}
  {/each}
</div>

<style>
  [role="radiogroup"] {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 4px 12px;
    scroll-margin-block: 110px 60px;
  }

  label {
    position: relative;
    display: flex;
    gap: 8px;
    align-items: center;
    padding: 6px 12px 6px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);

    .isCurrent > &,
    &:hover {
      border-color: var(--line-strong);
    }

    &:has(:checked) {
      border-color: var(--accent);
      box-shadow: 0 0 0 1px var(--accent);
    }

    &:has(:focus-visible) {
      outline: 2px solid var(--accent);
      outline-offset: 2px;
    }
  }

  input {
    z-index: 1;
  }

  .sign {
    display: grid;
    flex: none;
    place-content: center;
    width: 20px;
    color: var(--accent);

    &:not(:has(:global(*)))::before {
      content: "";
      width: 13px;
      height: 13px;
      border: 1px solid var(--line-strong);
      border-radius: 50%;
    }
  }

  .none {
    position: absolute;
    top: -9px;
    right: 10px;
    padding: 0 7px;
    border: inherit;
    border-radius: 9px;
    background: inherit;
    font-size: 11.5px;
    line-height: 16px;
  }

  .other {
    padding-block: 3px;
    border-color: transparent;
    background: none;
    font-size: 13px;
  }

  .both {
    justify-self: end;
  }

  .neither {
    grid-column: 2;
    justify-self: start;
  }
</style>
