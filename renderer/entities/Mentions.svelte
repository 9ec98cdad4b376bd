<script lang="ts">
  import Search from "@lucide/svelte/icons/search";
  import type { Layer, Mention, Page } from "../../main/api/types.ts";
  import Browser from "../components/Browser.svelte";
  import Category from "../components/Category.svelte";
  import Empty from "../components/Empty.svelte";
  import Select from "../components/Select.svelte";
  import SearchField from "../components/SearchField.svelte";
  import { t } from "../locale/messages.ts";
  import { count } from "../locale/numbers.ts";
  import { call } from "../state/bridge.ts";
  import { layerOptions } from "../state/options.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { getView } from "../state/view.svelte.ts";
  import { getChoices, KINDS } from "./choices.ts";
  import Contexts from "./Contexts.svelte";
  import Unqualified from "./Unqualified.svelte";

  const { layer }: { layer: Layer } = $props();
  const project = getProject();
  const view = getView();
  const choices = getChoices();
  const words = t.entities;
  const categories = $derived(layer.categories.map(({ category }) => category));
  const category = $derived(categories.find((name) => name === choices.category));
  const { query, qualifier } = $derived(choices);

  function load(page: { offset: number; limit: number }): Promise<Page<Mention>> {
    const filter = { layer: layer.id, category, qualifier, query: query.trim() || undefined };
    return call("mentions.list", { ...filter, ...page });
  }

  function narrow(change: Partial<typeof choices>): void {
    Object.assign(choices, change, { position: 0 });
  }

  function open({ mention, category }: Mention): void {
    const spans = { layer: layer.id, mention, category, qualifier };
    view.showNotes({ filter: { spans }, layer: layer.id });
  }

  /** The spans of a mention that its figure leaves out, or what a figure of all is made of. */
  function othersOf({ counts }: Mention): string {
    return KINDS.filter((kind) => kind !== qualifier && counts[kind] > 0)
      .map((kind) => words.counted[kind](counts[kind]))
      .join(" · ");
  }
</script>

<Browser
  label={words.parts.mentions.name}
  width="clamp(400px, 33vw, 520px)"
  nameOf={({ mention }) => mention}
  onopen={open}
  {load}
  bind:position={choices.position}
>
  {#snippet head(total)}
    <SearchField label={words.search} bind:value={() => query, (query) => narrow({ query })} />
    <Select
      label={t.notes.layer}
      options={layerOptions(project.lists.layers)}
      bind:value={() => layer.id, (layer) => narrow({ layer })}
    />
    <div class="row fields">
      <Select
        label={t.common.category}
        none={words.allCategories}
        options={categories.map((name) => ({ id: name, name }))}
        bind:value={() => category, (category) => narrow({ category })}
      />
      <Select
        label={words.count}
        options={[
          ...KINDS.map((id) => ({ id, name: t.qualifiers[id] })),
          { id: undefined, name: words.everything },
        ]}
        bind:value={() => qualifier, (qualifier) => narrow({ qualifier })}
      />
    </div>
    <p class="row hint">
      <span class="grow">{total === undefined ? words.counting : words.different(total)}</span>
      {qualifier ? t.qualifiers[qualifier] : words.everything}
    </p>
  {/snippet}
  {#snippet row(item)}
    <div class="row">
      <strong class="clip grow">{item.mention}</strong>
      <strong class="figure">{count(item.count)}</strong>
    </div>
    <div class="row hint">
      <span class="category clip"><Category name={item.category} /></span>
      <span class="others clip grow">{othersOf(item)}</span>
    </div>
  {/snippet}
  {#snippet detail(mention)}
    <Unqualified {layer} />
    <Contexts layer={layer.id} {mention} {qualifier} />
  {/snippet}
  {#snippet empty()}
    <Empty icon={Search} words={words.noMatch}>
      {#if qualifier ?? category}
        <button onclick={() => narrow({ qualifier: undefined, category: undefined })}>
          {words.widen}
        </button>
      {/if}
    </Empty>
  {/snippet}
</Browser>

<style>
  .figure {
    font-variant-numeric: tabular-nums;
  }

  .category {
    max-width: 50%;
  }

  .others {
    text-align: right;
  }
</style>
