<script lang="ts" module>
  import type { TaxonomyNode } from "../../main/api/types.ts";

  export interface Picker {
    categoryOf: (node: TaxonomyNode) => string | undefined;
    canPick: () => boolean;
    toggle: (node: TaxonomyNode) => void;
  }
</script>

<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { SvelteSet } from "svelte/reactivity";
  import Callout from "../components/Callout.svelte";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { Query } from "../state/query.svelte.ts";
  // oxlint-disable-next-line import/no-cycle -- a tree draws itself
  import Nodes from "./Nodes.svelte";

  const STEP = 100;
  interface Props {
    taxonomy: number;
    /** Shows the nodes that match, or else the children of `parent`, or else the roots. */
    query?: string;
    parent?: string;
    /** The category of the nearest picked ancestor. */
    inherited?: string;
    picker: Picker;
  }
  const { taxonomy: id, query, parent, inherited, picker }: Props = $props();
  const expanded = new SvelteSet<string>();
  let limit = $state(STEP);
  const nodes = new Query<(TaxonomyNode & { ancestors?: TaxonomyNode[] })[]>(() =>
    query
      ? call("taxonomies.search", { id, query, limit: 1000 })
      : call("taxonomies.children", { id, parent }),
  );
  const more = $derived((nodes.value?.length ?? 0) - limit);
</script>

<ul>
  {#each nodes.value?.slice(0, limit) ?? [] as node}
    {const own = $derived(picker.categoryOf(node))}
    {const above = $derived(node.ancestors?.map(picker.categoryOf).findLast(Boolean) ?? inherited)}
    {const open = $derived(expanded.has(node.code))}
    <li>
      <div class="row">
        <button
          type="button"
          class={["quiet toggle", { leaf: node.children === 0 }]}
          aria-label={t.taxonomy.under(node.name)}
          aria-expanded={open}
          onclick={() => expanded.delete(node.code) || expanded.add(node.code)}
        >
          <ChevronRight />
        </button>
        <label class="row grow">
          <input
            type="checkbox"
            checked={!!own}
            indeterminate={!own && !!above}
            disabled={!own && !picker.canPick()}
            onchange={() => picker.toggle(node)}
          />
          <span class="hint code">{node.code}</span>
          <span class="clip" title={node.name}>{node.name}</span>
        </label>
        <span class={["hint", { own }]}>{own ?? above}</span>
      </div>
      {#if node.ancestors?.length}
        <p class="hint clip path">{node.ancestors.map(({ name }) => name).join(" › ")}</p>
      {/if}
      {#if open}<Nodes taxonomy={id} parent={node.code} inherited={own ?? above} {picker} />{/if}
    </li>
  {/each}
</ul>
{#if more > 0}
  <button type="button" class="quiet" onclick={() => (limit += STEP)}>
    {t.common.showMore(more)}
  </button>
{/if}
{#if nodes.value?.length === 0}<p class="muted">{t.taxonomy.noMatch}</p>{/if}
{#if nodes.problem}<Callout kind="error">{nodes.problem}</Callout>{/if}

<style>
  li > :global(ul) {
    margin-left: 22px;
  }

  .toggle {
    width: 26px;
    min-height: 28px;
    padding: 0;

    &[aria-expanded="true"] :global(svg) {
      rotate: 90deg;
    }
  }

  .leaf {
    visibility: hidden;
  }

  .code {
    flex: none;
  }

  .own {
    color: var(--accent);
    font-weight: 600;
  }

  .path {
    margin: -4px 0 4px 58px;
  }
</style>
