<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import type { StoppedTraining } from "../../main/api/types.ts";
  import DeleteButton from "../components/DeleteButton.svelte";
  import Heading from "../components/Heading.svelte";
  import LossChart from "../jobs/LossChart.svelte";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { getView } from "../state/view.svelte.ts";
  import { followTraining } from "./entries.ts";

  const { training }: { training: StoppedTraining } = $props();
  const view = getView();
  const { id, name, recipe, fraction, curve } = $derived(training);
</script>

<Heading title={name} detail="{recipe} · {t.models.stoppedAt(fraction)}">
  <DeleteButton
    {name}
    words={t.models.deleteTraining}
    remove={() => call("trainings.delete", { id })}
  />
  <button onclick={() => followTraining(view, call("trainings.resume", { id }))}>
    <Play />{t.models.resume}
  </button>
</Heading>
<LossChart points={curve} />
