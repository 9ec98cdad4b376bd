<script lang="ts">
  import ChartColumn from "@lucide/svelte/icons/chart-column";
  import Empty from "../components/Empty.svelte";
  import Screen from "../components/Screen.svelte";
  import { t } from "../locale/messages.ts";
  import { byId } from "../state/options.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { getView } from "../state/view.svelte.ts";
  import Scoring from "./Scoring.svelte";

  const project = getProject();
  const view = getView();
  const { goldLayers, modelLayers } = $derived(project);
  const layer = $derived(byId(modelLayers, view.scoring.layer) ?? modelLayers.at(-1));
  const gold = $derived(
    byId(goldLayers, view.scoring.gold) ??
      goldLayers.findLast(({ source }) => source === layer?.source) ??
      goldLayers.at(-1),
  );
</script>

{#if gold && layer}
  <Scoring {gold} {layer} />
{:else}
  <Screen title={t.menu.evaluate}>
    <Empty icon={ChartColumn} words={gold ? t.evaluate.noLayer : t.evaluate.noGold}>
      {#if gold}
        <button class="primary" onclick={() => (view.dialog = { kind: "tag" })}>
          {t.tag.title}
        </button>
      {:else}
        <button class="primary" onclick={() => view.pickNotes("files")}>
          {t.notes.importFiles}
        </button>
      {/if}
    </Empty>
  </Screen>
{/if}
