<script lang="ts">
  import FilePlus from "@lucide/svelte/icons/file-plus";
  import Play from "@lucide/svelte/icons/play";
  import { t } from "../locale/messages.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { getView } from "../state/view.svelte.ts";

  const project = getProject();
  const view = getView();
</script>

{#if project.lists.sources.length === 0}
  <button class="primary" onclick={() => view.pickNotes("files")}>
    <FilePlus />{t.notes.importFiles}
  </button>
{:else}
  <button class="primary" onclick={() => (view.dialog = { kind: "tag" })}>
    <Play />{t.tag.title}
  </button>
{/if}
