<script lang="ts">
  import Boxes from "@lucide/svelte/icons/boxes";
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import Plus from "@lucide/svelte/icons/plus";
  import Upload from "@lucide/svelte/icons/upload";
  import Empty from "../components/Empty.svelte";
  import Entries from "../components/Entries.svelte";
  import Screen from "../components/Screen.svelte";
  import TrainingJob from "../jobs/TrainingJob.svelte";
  import { t } from "../locale/messages.ts";
  import { notices } from "../state/notices.svelte.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { getView } from "../state/view.svelte.ts";
  import { importModel, modelEntries, modelKey } from "./entries.ts";
  import ModelCard from "./ModelCard.svelte";
  import StoppedTraining from "./StoppedTraining.svelte";

  const project = getProject();
  const view = getView();
  const entries = $derived(modelEntries(project));

  async function add(pick: "file" | "folder"): Promise<void> {
    const model = await importModel(project, pick);
    if (model) view.model = modelKey(model);
  }
</script>

{#snippet buttons()}
  <button onclick={() => notices.attempt(() => add("file"))}><Upload />{t.models.import}</button>
  <button onclick={() => notices.attempt(() => add("folder"))}>
    <FolderOpen />{t.models.importFolder}
  </button>
  <button class="primary" onclick={() => (view.dialog = { kind: "train" })}>
    <Plus />{t.train.title}
  </button>
{/snippet}

<Screen title={t.menu.models} actions={entries.length > 0 ? buttons : undefined}>
  {#if entries.length === 0}
    <Empty icon={Boxes} words={t.models.empty}>{@render buttons()}</Empty>
  {:else}
    <Entries label={t.menu.models} {entries} bind:chosen={view.model}>
      {#snippet children({ job, stopped, model })}
        {#if job}<TrainingJob {job} />{/if}
        {#if stopped}<StoppedTraining training={stopped} />{/if}
        {#if model}<ModelCard {model} />{/if}
      {/snippet}
    </Entries>
  {/if}
</Screen>
