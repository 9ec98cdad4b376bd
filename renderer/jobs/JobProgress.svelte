<script lang="ts">
  import type { Job } from "../../main/api/types.ts";
  import { percent } from "../locale/numbers.ts";
  import { t } from "../locale/messages.ts";

  const { job }: { job: Job } = $props();
  const done = $derived(
    job.fraction === undefined ? job.notes && t.counts.notes(job.notes) : percent(job.fraction),
  );
  const left = $derived(job.secondsLeft !== undefined && t.jobs.timeLeft(job.secondsLeft));
</script>

<div>
  {#if job.fraction === undefined}
    <progress aria-label={job.name}></progress>
  {:else}
    <progress aria-label={job.name} value={job.fraction}></progress>
  {/if}
  <p class="hint">{[done, left].filter(Boolean).join(" · ")}</p>
</div>

<style>
  p {
    margin-top: 5px;
    font-variant-numeric: tabular-nums;
  }
</style>
