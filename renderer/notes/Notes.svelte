<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import FilePlus from "@lucide/svelte/icons/file-plus";
  import FileText from "@lucide/svelte/icons/file-text";
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import Play from "@lucide/svelte/icons/play";
  import Empty from "../components/Empty.svelte";
  import Screen from "../components/Screen.svelte";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { Query } from "../state/query.svelte.ts";
  import { getView } from "../state/view.svelte.ts";
  import Workbench from "./Workbench.svelte";

  const project = getProject();
  const view = getView();
  const empty = $derived(project.lists.sources.length === 0);
  const { sample } = $derived(view.notes);
  const layer = $derived(sample?.id);
  const size = new Query(async () => layer && (await call("drafts.list", { layer })).length);
</script>

{#snippet importButtons()}
  <button class={{ primary: empty }} onclick={() => view.pickNotes("files")}>
    <FilePlus />{t.notes.importFiles}
  </button>
  <button class={{ spare: !empty }} onclick={() => view.pickNotes("folder")}>
    <FolderOpen />{t.notes.importFolder}
  </button>
{/snippet}

<Screen title={t.menu.notes}>
  {#snippet actions()}
    {#if sample && size.value}
      <p class="muted">{t.annotate.progress(sample.notes, size.value)}</p>
    {/if}
    {#if !empty}
      {#if !sample}{@render importButtons()}{/if}
      <button onclick={() => (view.dialog = { kind: "export", layer: view.layer })}>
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
    <Workbench />
  {/if}
</Screen>

<style>
  /* The File menu has it too. */
  @media (width < 1120px) {
    .spare {
      display: none;
    }
  }
</style>
