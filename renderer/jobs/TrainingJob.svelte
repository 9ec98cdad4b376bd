<script lang="ts">
  import Square from "@lucide/svelte/icons/square";
  import type { Job } from "../../main/api/types.ts";
  import Heading from "../components/Heading.svelte";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { notices } from "../state/notices.svelte.ts";
  import { cancel, stageOf } from "./job.ts";
  import JobProgress from "./JobProgress.svelte";
  import LossChart from "./LossChart.svelte";

  const { job }: { job: Job } = $props();
  const stop = (): Promise<void> => notices.attempt(() => call("jobs.stop", { id: job.id }));
</script>

<Heading title={job.name} detail={stageOf(job)}>
  {#if job.kind === "train"}
    <button disabled={!job.resumable} onclick={stop}><Square />{t.jobs.stop}</button>
  {/if}
  <button onclick={() => cancel(job)}>{t.jobs.cancel}</button>
</Heading>
<div class="card stack tight">
  <JobProgress {job} />
  <p class="muted">{t.jobs.keepWorking}</p>
</div>
<LossChart points={job.curve} />
