<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import FilePlus from "@lucide/svelte/icons/file-plus";
  import FileText from "@lucide/svelte/icons/file-text";
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import Play from "@lucide/svelte/icons/play";
  import Callout from "../components/Callout.svelte";
  import Empty from "../components/Empty.svelte";
  import Screen from "../components/Screen.svelte";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { Query } from "../state/query.svelte.ts";
  import { getView } from "../state/view.svelte.ts";
  import { shownLayer } from "./layer-choice.ts";
  import NoteList from "./NoteList.svelte";
  import Reader from "./Reader.svelte";

  const project = getProject();
  const view = getView();
  const empty = $derived(project.lists.sources.length === 0);

  const open = new Query(async () => {
    void [project.lists.sources, project.lists.layers];
    const page = { source: view.source, offset: view.position, limit: 1 };
    const { total, items } = await call("notes.list", page);
    return { total, note: items[0] && (await call("notes.read", { id: items[0].id })) };
  });
  const note = $derived(open.value?.note);
  const layer = $derived(note && shownLayer(note.layers, view.layer)?.layer);
</script>

{#snippet importButtons()}
  <button class={{ primary: empty }} onclick={() => view.pickNotes("files")}>
    <FilePlus />{t.notes.importFiles}
  </button>
  <button onclick={() => view.pickNotes("folder")}><FolderOpen />{t.notes.importFolder}</button>
{/snippet}

<Screen title={t.menu.notes}>
  {#snippet actions()}
    {#if !empty}
      {@render importButtons()}
      <button onclick={() => (view.dialog = { kind: "export", layer })}>
        <Download />{t.common.export}
      </button>
      <button class="primary" onclick={() => (view.dialog = { kind: "tag" })}>
        <Play />{t.tag.title}
      </button>
    {/if}
  {/snippet}
  {#if empty}
    <Empty icon={FileText} words={t.notes.empty}>{@render importButtons()}</Empty>
  {:else}
    <NoteList total={open.value?.total ?? 0} />
    {#if note}
      <Reader {note} />
    {:else if open.problem}
      <div class="grow"><Callout kind="error">{open.problem}</Callout></div>
    {/if}
  {/if}
</Screen>
