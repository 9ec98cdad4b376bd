<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import type { StoppedTraining } from "../../main/api/types.ts";
  import DeleteButton from "../components/DeleteButton.svelte";
  import Heading from "../components/Heading.svelte";
  import LossChart from "../jobs/LossChart.svelte";
  import { t } from "../locale/messages.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { getView } from "../state/view.svelte.ts";
  import { followTraining } from "./entries.ts";

  const { training }: { training: StoppedTraining } = $props();
  const project = getProject();
  const view = getView();
  const { id, name, recipe, fraction, curve } = $derived(training);
</script>

<Heading title={name} detail="{recipe} · {t.models.stoppedAt(fraction)}">
  <DeleteButton {name} words={t.models.deleteTraining} kind="trainings" {id} />
  <button onclick={() => followTraining(view, project.make("trainings.resume", { id }))}>
    <Play />{t.models.resume}
  </button>
</Heading>
<LossChart points={curve} />
