<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { TaxonomyNode, TermList } from "../../main/api/types.ts";
  import Callout from "../components/Callout.svelte";
  import Dialog from "../components/Dialog.svelte";
  import IconButton from "../components/IconButton.svelte";
  import Input from "../components/Input.svelte";
  import Select from "../components/Select.svelte";
  import EncodingSelect from "../import/EncodingSelect.svelte";
  import { t } from "../locale/messages.ts";
  import { call, desktop, isBadEncoding } from "../state/bridge.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { Query } from "../state/query.svelte.ts";
  import CategoryInput from "./CategoryInput.svelte";
  import Nodes, { type Picker } from "./Nodes.svelte";

  interface Pick {
    taxonomy: number;
    node: TaxonomyNode;
    category: string;
  }
  const { show, onclose }: { show: (list: TermList) => void; onclose: () => void } = $props();
  const project = getProject();
  const words = t.taxonomy;
  let paths = $state.raw<string[]>([]);
  let encoding = $state<string>();
  let picks = $state.raw<Pick[]>([]);
  let category = $state(words.firstCategory);
  let query = $state("");
  let name = $state("");

  const loaded = new Query(() =>
    paths.length ? call("taxonomies.load", { paths, encoding }) : undefined,
  );
  const taxonomies = new Query(() => (void loaded.value, call("taxonomies.list", {})));
  let taxonomy = $derived(taxonomies.value?.at(-1));

  const pickOf = ({ code }: TaxonomyNode): Pick | undefined =>
    picks.find((pick) => pick.taxonomy === taxonomy?.id && pick.node.code === code);
  const drop = (pick: Pick): void => void (picks = picks.filter((other) => other !== pick));
  const picker: Picker = {
    categoryOf: (node) => pickOf(node)?.category,
    canPick: () => category.trim() !== "",
    toggle(node) {
      const old = pickOf(node);
      if (old) drop(old);
      else picks = [...picks, { taxonomy: taxonomy!.id, node, category: category.trim() }];
    },
  };

  async function load(pick: "files" | "folder"): Promise<void> {
    const chosen = await desktop("open", { title: words.title, pick });
    if (chosen.length > 0) [paths, encoding] = [chosen, undefined];
  }

  async function submit(): Promise<void> {
    const list = await project.make("termLists.fromTaxonomies", {
      name: name.trim() || taxonomy!.name,
      picks: picks.map(({ node, ...pick }) => ({ ...pick, code: node.code })),
    });
    show(list);
  }
</script>

<Dialog
  title={words.title}
  action={words.action}
  width={taxonomy ? 940 : 560}
  ready={picks.length > 0}
  {submit}
  {onclose}
>
  {#if !taxonomy}<p>{words.intro}</p>{/if}
  <div class="row fields">
    {#if taxonomy}
      <Select
        label={words.taxonomy}
        options={taxonomies.value!.map((id) => ({ id, name: words.named(id.name, id.nodes) }))}
        bind:value={taxonomy}
      />
    {/if}
    <button type="button" onclick={() => load("files")}>{words.loadFiles}</button>
    <button type="button" onclick={() => load("folder")}>{words.loadFolder}</button>
  </div>
  {#if loaded.loading}<progress aria-label={t.jobs.stages.reading}></progress>{/if}
  {#if loaded.problem}<Callout kind="error">{loaded.problem}</Callout>{/if}
  {#if encoding || isBadEncoding(loaded.error)}<EncodingSelect bind:value={encoding} />{/if}
  {#if taxonomy}
    <div class="panels">
      <div class="columns">
        <Input
          label={words.search}
          type="search"
          maxlength={1000}
          onkeydown={(event) => event.key === "Enter" && event.preventDefault()}
          bind:value={query}
        />
        <CategoryInput bind:value={category} />
      </div>
      <Input label={t.common.name} placeholder={taxonomy.name} maxlength={200} bind:value={name} />
      <div class="box" role="group" aria-label={words.tree}>
        {#key taxonomy.id}<Nodes taxonomy={taxonomy.id} query={query.trim()} {picker} />{/key}
      </div>
      <div class="box stack tight" role="group" aria-label={words.picked}>
        {#each Map.groupBy(picks, (pick) => pick.category) as [category, group] (category)}
          <div>
            <h3>{category}</h3>
            {#each group as pick (pick)}
              <div class="row">
                <span class="clip grow" title={pick.node.name}>{pick.node.name}</span>
                <IconButton
                  label={t.terms.removeNamed(pick.node.name)}
                  icon={X}
                  onclick={() => drop(pick)}
                />
              </div>
            {/each}
          </div>
        {:else}
          <p class="muted">{words.howToPick}</p>
        {/each}
      </div>
    </div>
  {/if}
</Dialog>

<style>
  .panels {
    display: grid;
    grid-template: auto min(46vh, 520px) / minmax(0, 1fr) 260px;
    gap: 10px 16px;
  }

  .box {
    position: relative;
    padding: 8px 12px;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
</style>
