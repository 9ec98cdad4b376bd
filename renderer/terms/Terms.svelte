<script lang="ts">
  import BookOpen from "@lucide/svelte/icons/book-open";
  import ListTree from "@lucide/svelte/icons/list-tree";
  import Plus from "@lucide/svelte/icons/plus";
  import Upload from "@lucide/svelte/icons/upload";
  import type { TermList as List } from "../../main/api/types.ts";
  import Empty from "../components/Empty.svelte";
  import Entries from "../components/Entries.svelte";
  import Screen from "../components/Screen.svelte";
  import { t } from "../locale/messages.ts";
  import { isBadEncoding } from "../state/bridge.ts";
  import { pickFile } from "../state/files.ts";
  import { notices } from "../state/notices.svelte.ts";
  import { totalOf } from "../state/options.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { getView } from "../state/view.svelte.ts";
  import Cues from "./Cues.svelte";
  import EncodingDialog from "./EncodingDialog.svelte";
  import NameDialog from "./NameDialog.svelte";
  import TaxonomyDialog from "./TaxonomyDialog.svelte";
  import TermList from "./TermList.svelte";

  const project = getProject();
  const view = getView();
  let dialog = $state<"create" | "taxonomy">();
  let retry = $state<(encoding?: string) => Promise<void>>();
  const lists = $derived(project.lists.termLists);
  const entries = $derived([
    ...lists.map((list) => {
      const detail = t.counts.terms(totalOf(list.categories));
      return { key: `${list.id}`, name: list.name, detail, list };
    }),
    ...(lists.length > 0 ? [] : [{ key: "none", name: t.terms.lists, detail: t.terms.none }]),
    { key: "cues", name: t.cues.title, detail: t.cues.detail, group: t.cues.group },
  ] as { key: string; name: string; detail: string; group?: string; list?: List }[]);

  const show = ({ id }: List): void => void (view.termList = `${id}`);
  const onclose = (): void => (dialog = undefined);

  async function importList(): Promise<void> {
    const path = await pickFile(t.terms.import, "terms");
    if (!path) return;
    const read = async (encoding?: string): Promise<void> =>
      show(await project.make("termLists.import", { path, encoding }));
    await read().catch((error) => {
      if (!isBadEncoding(error)) throw error;
      retry = read;
    });
  }
</script>

{#snippet buttons()}
  <button onclick={() => (dialog = "create")}><Plus />{t.terms.create.title}</button>
  <button onclick={() => (dialog = "taxonomy")}><ListTree />{t.taxonomy.open}</button>
  <button class="primary" onclick={() => notices.attempt(importList)}>
    <Upload />{t.terms.import}
  </button>
{/snippet}

<Screen title={t.menu.terms} actions={lists.length > 0 ? buttons : undefined}>
  <Entries label={t.terms.lists} {entries} bind:chosen={view.termList}>
    {#snippet children({ key, list })}
      {#if list}
        <TermList {list} />
      {:else if key === "cues"}
        <Cues />
      {:else}
        <Empty icon={BookOpen} words={t.terms.empty}>{@render buttons()}</Empty>
      {/if}
    {/snippet}
  </Entries>
</Screen>

{#if retry}<EncodingDialog {retry} onclose={() => (retry = undefined)} />{/if}
{#if dialog === "create"}
  <NameDialog
    {...t.terms.create}
    save={async (name) => show(await project.make("termLists.create", { name }))}
    {onclose}
  />
{:else if dialog === "taxonomy"}
  <TaxonomyDialog {show} {onclose} />
{/if}
