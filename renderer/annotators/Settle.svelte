<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import Check from "@lucide/svelte/icons/circle-check";
  import type { Difference, Layer, Page } from "../../main/api/types.ts";
  import Browser from "../components/Browser.svelte";
  import Callout from "../components/Callout.svelte";
  import Empty from "../components/Empty.svelte";
  import Screen from "../components/Screen.svelte";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { notices } from "../state/notices.svelte.ts";
  import { Query } from "../state/query.svelte.ts";
  import { getChoices } from "./choices.ts";
  import Sides from "./Sides.svelte";

  const { pair, gold }: { pair: [Layer, Layer]; gold: Layer } = $props();
  const choices = getChoices();
  const words = t.settle;
  // Comparing reads both layers, so it is done when a note is settled and not at every choice.
  const reviewed = $derived(gold.notes);
  const found = new Query(() => (void reviewed, call("annotators.differences", choices.settling!)));
  const notes = $derived(found.value ?? []);
  const settled = $derived(notes.filter((note) => note.settled).length);

  function load({ offset, limit }: { offset: number; limit: number }): Promise<Page<Difference>> {
    return Promise.resolve({ total: notes.length, items: notes.slice(offset, offset + limit) });
  }

  function next(done: number): void {
    const from = notes.findIndex(({ note }) => note === done);
    const open = [...notes.keys()].filter((at) => at !== from && !notes[at].settled);
    if (open.length === 0) notices.tell("done", words.allDone(gold.name));
    else if (choices.position === from) choices.position = open.find((at) => at > from) ?? open[0];
  }
</script>

<Screen title={words.heading(gold.name)}>
  {#snippet actions()}
    <button onclick={() => (choices.settling = undefined)}><ArrowLeft />{words.back}</button>
  {/snippet}
  {#if found.problem}
    <div class="grow"><Callout kind="error">{found.problem}</Callout></div>
  {:else if found.value?.length === 0}
    <Empty icon={Check} words={words.agreed} />
  {:else if found.value}
    <Browser
      label={words.notes}
      width="clamp(220px, 18vw, 320px)"
      nameOf={({ name }) => name}
      {load}
      bind:position={choices.position}
    >
      {#snippet head()}
        <strong>{words.progress(settled, notes.length)}</strong>
        <progress aria-label={words.notes} value={settled} max={notes.length}></progress>
      {/snippet}
      {#snippet row({ name, settled })}
        <strong class="clip">{name}</strong>
        <p class={["row hint", { settled }]}>
          {#if settled}<Check />{words.settled}{:else}{words.unsettled}{/if}
        </p>
      {/snippet}
      {#snippet detail({ note })}
        {#key note}<Sides {note} {pair} {gold} ondone={next} />{/key}
      {/snippet}
    </Browser>
  {/if}
</Screen>

<style>
  p {
    gap: 5px;
  }

  .settled {
    color: var(--good);
  }
</style>
