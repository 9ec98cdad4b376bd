<script lang="ts">
  import GraduationCap from "@lucide/svelte/icons/graduation-cap";
  import Card from "../components/Card.svelte";
  import Empty from "../components/Empty.svelte";
  import Pane from "../components/Pane.svelte";
  import Screen from "../components/Screen.svelte";
  import Select from "../components/Select.svelte";
  import FirstStep from "../entities/FirstStep.svelte";
  import { t } from "../locale/messages.ts";
  import { byId, layerOptions } from "../state/options.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { getChoices } from "./choices.ts";
  import Measure from "./Measure.svelte";
  import Queue from "./Queue.svelte";
  import Retrain from "./Retrain.svelte";

  const project = getProject();
  const choices = getChoices();
  const words = t.teach;
  const { peopleLayers, modelLayers, ownLayer } = $derived(project);
  const others = $derived(peopleLayers.filter(({ id, sample }) => id !== ownLayer?.id && !sample));
  const layer = $derived(byId(others, choices.layer) ?? ownLayer);
  const suggestions = $derived(byId(modelLayers, choices.suggestions) ?? modelLayers.at(-1));
</script>

<Screen title={t.menu.teach}>
  {#if project.lists.sources.length === 0}
    <Empty icon={GraduationCap} words={words.empty}><FirstStep /></Empty>
  {:else}
    <Pane label={t.menu.teach}>
      <div class="columns">
        <Card {...words.review}>
          <div class="row fields">
            {#if suggestions}
              <Select
                label={t.notes.suggestions}
                options={modelLayers}
                bind:value={() => suggestions.id, (id) => (choices.suggestions = id)}
              />
            {/if}
            <Select
              label={words.layer}
              none={t.notes.ownLayer}
              options={layerOptions(others)}
              bind:value={choices.layer}
            />
          </div>
          <Queue {layer} {suggestions} />
        </Card>
        <div class="stack">
          <Retrain {layer} />
          <Measure {layer} />
        </div>
      </div>
    </Pane>
  {/if}
</Screen>

<style>
  .columns {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
</style>
