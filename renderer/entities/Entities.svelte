<script lang="ts">
  import Tags from "@lucide/svelte/icons/tags";
  import Categories from "../categories/Categories.svelte";
  import Empty from "../components/Empty.svelte";
  import Screen from "../components/Screen.svelte";
  import Segments from "../components/Segments.svelte";
  import { t } from "../locale/messages.ts";
  import { byId, optionsOf } from "../state/options.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { getChoices } from "./choices.ts";
  import FirstStep from "./FirstStep.svelte";
  import { fullest } from "./layer-choice.ts";
  import Mentions from "./Mentions.svelte";

  const project = getProject();
  const choices = getChoices();
  const words = t.entities;
  const { layers } = $derived(project.lists);
  const layer = $derived(byId(layers, choices.layer) ?? fullest(layers, ({ notes }) => notes));
</script>

<Screen title={t.menu.entities}>
  {#snippet actions()}
    <Segments label={words.part} options={optionsOf(words.parts)} bind:value={choices.part} />
  {/snippet}
  {#if choices.part === "categories"}
    <Categories />
  {:else if layer}
    <Mentions {layer} />
  {:else}
    <Empty icon={Tags} words={words.empty}><FirstStep /></Empty>
  {/if}
</Screen>
