<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Plus from "@lucide/svelte/icons/plus";
  import X from "@lucide/svelte/icons/x";
  import type { Page, TermList } from "../../main/api/types.ts";
  import type { Term } from "../../main/text/note.ts";
  import Category from "../components/Category.svelte";
  import DeleteButton from "../components/DeleteButton.svelte";
  import Heading from "../components/Heading.svelte";
  import IconButton from "../components/IconButton.svelte";
  import Input from "../components/Input.svelte";
  import PagedList from "../components/PagedList.svelte";
  import Select from "../components/Select.svelte";
  import { singleClick } from "../components/single-click.ts";
  import { t } from "../locale/messages.ts";
  import { count } from "../locale/numbers.ts";
  import { call } from "../state/bridge.ts";
  import { fileName, pickTarget } from "../state/files.ts";
  import { notices } from "../state/notices.svelte.ts";
  import { byId, totalOf } from "../state/options.ts";
  import { getProject, setColours } from "../state/project.svelte.ts";
  import { getView } from "../state/view.svelte.ts";
  import CategoryInput from "./CategoryInput.svelte";
  import NameDialog from "./NameDialog.svelte";
  import TermDialog from "./TermDialog.svelte";

  const { list }: { list: TermList } = $props();
  const project = getProject();
  const view = getView();
  const words = t.terms;
  const { id, name, categories } = $derived(list);
  const colours = $derived(project.coloursWith(categories));
  setColours((category) => colours(category));

  let query = $state("");
  let only = $state<string>();
  let renaming = $state(false);
  let editing = $state.raw<Term>();
  const fresh = $state({ term: "", category: "" });
  const options = $derived(
    categories.map((it) => ({ id: it.category, name: `${it.category} (${count(it.count)})` })),
  );
  const category = $derived(byId(options, only)?.id);

  const load = (page: { offset: number; limit: number }): Promise<Page<Term>> =>
    call("termLists.read", { id: list.id, query, category, ...page });

  async function add(): Promise<void> {
    const added = { ...fresh };
    // At once, since the next term may be typed before this one is stored.
    fresh.term = "";
    try {
      await call("termLists.edit", { id, add: [added] });
      notices.tell("done", words.added(added.term));
    } catch (error) {
      fresh.term ||= added.term;
      throw error;
    }
  }

  async function save(): Promise<void> {
    const target = await pickTarget(t.common.export, "terms", name);
    if (!target) return;
    await call("termLists.export", { id, ...target });
    notices.tell("done", t.common.saved(fileName(target.path)));
  }
</script>

<Heading title={name} detail={t.counts.terms(totalOf(categories))}>
  <IconButton label={words.rename.title} icon={Pencil} onclick={() => (renaming = true)} />
  <DeleteButton {name} words={words.delete} kind="termLists" {id} />
  <button onclick={() => notices.attempt(save)}><Download />{t.common.export}</button>
  <button onclick={() => (view.dialog = { kind: "train", termList: id })}>{words.train}</button>
</Heading>
<form
  class="card fields-row"
  onsubmit={(event) => {
    event.preventDefault();
    void notices.attempt(add);
  }}
>
  <Input label={words.newTerm} maxlength={1000} bind:value={fresh.term} />
  <CategoryInput bind:value={fresh.category} />
  <button disabled={!fresh.term.trim() || !fresh.category.trim()}><Plus />{words.add}</button>
</form>
<div class="card stack tight grow terms">
  <div class="fields-row">
    <Input label={words.search} type="search" maxlength={1000} bind:value={query} />
    <Select label={words.show} none={words.allCategories} {options} bind:value={only} />
  </div>
  {#key `${query} ${category}`}
    <PagedList role="list" aria-label={t.menu.terms} rowHeight={38} {load}>
      {#snippet children(term)}
        <div class="fields-row term" role="listitem">
          <span class="clip" title={term.term}>{term.term}</span>
          <span class="clip"><Category name={term.category} /></span>
          <span class="row">
            <IconButton
              label={words.editNamed(term.term)}
              icon={Pencil}
              onclick={() => (editing = term)}
            />
            <IconButton
              label={words.removeNamed(term.term)}
              icon={X}
              onclick={singleClick(() =>
                notices.attempt(() => call("termLists.edit", { id, remove: [term] })),
              )}
            />
          </span>
        </div>
      {/snippet}
      {#snippet empty()}<p class="muted">{query ? words.noMatch : words.noTerms}</p>{/snippet}
    </PagedList>
  {/key}
</div>

{#if renaming}
  <NameDialog
    {...words.rename}
    {name}
    save={(name) => call("termLists.edit", { id, name })}
    onclose={() => (renaming = false)}
  />
{/if}
{#if editing}<TermDialog {id} old={editing} onclose={() => (editing = undefined)} />{/if}

<style>
  .fields-row {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 200px 80px;
    gap: 12px;
    align-items: end;
  }

  .terms {
    padding-bottom: 0;
  }

  .term {
    align-items: center;
    border-bottom: 1px solid var(--line);
  }
</style>
