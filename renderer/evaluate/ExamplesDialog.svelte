<script lang="ts">
  import type { Focus, NoteExample } from "../../main/api/types.ts";
  import type { Span } from "../../main/text/note.ts";
  import Callout from "../components/Callout.svelte";
  import Dialog from "../components/Dialog.svelte";
  import Pager from "../components/Pager.svelte";
  import { t } from "../locale/messages.ts";
  import NoteText from "../notes/NoteText.svelte";
  import { call } from "../state/bridge.ts";
  import { setColours } from "../state/project.svelte.ts";
  import { Query } from "../state/query.svelte.ts";
  import { titleOf } from "./lines.ts";
  import type { Request } from "./request.ts";

  const PAGE = 50;
  const { request, focus, onclose }: { request: Request; focus: Focus; onclose: () => void } =
    $props();
  const words = t.examples;
  let offset = $state(0);
  const page = new Query(() => call("scores.examples", { ...request, focus, offset, limit: PAGE }));

  // Here a span's colour tells the gold from the model, and its label says the same.
  setColours((label) => (label.startsWith(words.sides.gold) ? "var(--warning)" : "var(--accent)"));

  function spansOf(example: NoteExample): Span[] {
    return (["gold", "predicted"] as const).flatMap((side) => {
      const span = example[side];
      return span ? { ...span, category: `${words.sides[side]}${span.category}` } : [];
    });
  }
</script>

<Dialog title={titleOf(focus)} width={900} {onclose}>
  {#if page.loading}
    <progress aria-label={t.jobs.stages.reading}></progress>
  {:else if page.value}
    {const { total, items } = $derived(page.value)}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <ul aria-label={words.list} tabindex="0">
      {#each items as example}
        <li>
          <span class="hint clip" title={example.note}>{example.note}</span>
          <NoteText text={example.text.replaceAll(/\s/g, " ")} spans={spansOf(example)} />
        </li>
      {/each}
    </ul>
    <Pager {total} size={PAGE} bind:offset />
  {:else if page.problem}
    <Callout kind="error">{page.problem}</Callout>
  {/if}
</Dialog>

<style>
  ul {
    overflow-y: auto;
  }

  li {
    display: grid;
    grid-template-columns: 110px minmax(0, 1fr);
    gap: 12px;
    padding: 6px 0;
    border-top: 1px solid var(--line);
  }

  span {
    line-height: 31px;
  }
</style>
