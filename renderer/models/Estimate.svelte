<script lang="ts">
  import type { Args } from "../../main/api/types.ts";
  import Callout from "../components/Callout.svelte";
  import { cancelAll } from "../jobs/job.ts";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { Query } from "../state/query.svelte.ts";
  import { duration } from "./names.ts";

  const { request }: { request: Args<"models.estimate"> } = $props();
  const project = getProject();
  const words = t.train.estimate;
  /** Each estimate reads the base model, so none starts while a number is being typed. */
  const PAUSE = 600;
  let timer: ReturnType<typeof setTimeout>;

  const estimate = new Query(
    () => {
      const now = $state.snapshot(request);
      const paused = new Promise((resolve) => (timer = setTimeout(resolve, PAUSE)));
      return paused.then(() => call("models.estimate", now));
    },
    () => {
      clearTimeout(timer);
      cancelAll(project, "inspect");
    },
  );
</script>

<div aria-live="polite">
  {#if estimate.loading}
    <Callout kind="info">{words.waiting}</Callout>
  {:else if estimate.problem}
    <Callout kind="warning">{estimate.problem}</Callout>
  {:else if estimate.value !== undefined}
    <Callout kind="info">{words.result(duration(estimate.value))}</Callout>
  {/if}
</div>
