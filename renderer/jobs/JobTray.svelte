<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import IconButton from "../components/IconButton.svelte";
  import { t } from "../locale/messages.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { cancel, stageOf } from "./job.ts";
  import JobProgress from "./JobProgress.svelte";

  const project = getProject();
  // These two show their progress where the user waits for them.
  const jobs = $derived(project.jobs.filter(({ kind }) => kind !== "inspect" && kind !== "score"));
</script>

<ul aria-label={t.jobs.title}>
  {#each jobs as job (job.id)}
    <li class="card">
      <div class="row">
        <div class="grow">
          <p class="clip"><strong>{stageOf(job)}</strong></p>
          <p class="hint clip">{job.name}</p>
        </div>
        <IconButton label={t.jobs.cancelNamed(job.name)} icon={X} onclick={() => cancel(job)} />
      </div>
      <JobProgress {job} />
    </li>
  {/each}
</ul>

<style>
  ul {
    padding: 0 8px;
    overflow-y: auto;
  }

  li {
    margin-bottom: 8px;
    padding: 8px 10px;
    font-size: 13px;
  }

  .row {
    gap: 0;
    margin: 0 -6px 6px 0;
  }
</style>
