<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import Upload from "@lucide/svelte/icons/upload";
  import Waypoints from "@lucide/svelte/icons/waypoints";
  import type { EmbeddingsInfo, Job } from "../../main/api/types.ts";
  import Empty from "../components/Empty.svelte";
  import Entries from "../components/Entries.svelte";
  import Screen from "../components/Screen.svelte";
  import { stageOf } from "../jobs/job.ts";
  import TrainingJob from "../jobs/TrainingJob.svelte";
  import { t } from "../locale/messages.ts";
  import { pickFile } from "../state/files.ts";
  import { notices } from "../state/notices.svelte.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { getView } from "../state/view.svelte.ts";
  import LearnDialog from "./LearnDialog.svelte";
  import Neighbours from "./Neighbours.svelte";

  type Entry = { key: string; name: string; detail: string; job?: Job; info?: EmbeddingsInfo };
  const project = getProject();
  const view = getView();
  const words = t.embeddings;
  let learning = $state(false);
  const entries: Entry[] = $derived([
    ...project.jobs
      .filter(({ kind }) => kind === "embeddings")
      .map((job) => ({ key: `job ${job.id}`, name: job.name, detail: stageOf(job), job })),
    ...project.lists.embeddings
      .toReversed()
      .map((info) => ({ key: `${info.id}`, name: info.name, detail: words.size(info), info })),
  ]);

  function follow(work: Promise<EmbeddingsInfo>): Promise<void> {
    view.embeddings = undefined;
    return notices.attempt(async () => notices.tell("done", words.done((await work).name)));
  }

  async function importFile(): Promise<void> {
    const path = await pickFile(words.import, "embeddings");
    if (path) await follow(project.make("embeddings.import", { path }));
  }
</script>

{#snippet buttons()}
  <button onclick={importFile}><Upload />{words.import}</button>
  <button class="primary" onclick={() => (learning = true)}><Plus />{words.learn.title}</button>
{/snippet}

<Screen title={t.menu.embeddings} actions={entries.length > 0 ? buttons : undefined}>
  {#if entries.length === 0}
    <Empty icon={Waypoints} words={words.empty}>{@render buttons()}</Empty>
  {:else}
    <Entries label={t.menu.embeddings} {entries} bind:chosen={view.embeddings}>
      {#snippet children({ job, info })}
        {#if job}<TrainingJob {job} />{/if}
        {#if info}<Neighbours {info} />{/if}
      {/snippet}
    </Entries>
  {/if}
</Screen>

{#if learning}<LearnDialog {follow} onclose={() => (learning = false)} />{/if}
