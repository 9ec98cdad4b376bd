<script lang="ts">
  import type { Layer } from "../../main/api/types.ts";
  import Card from "../components/Card.svelte";
  import DeleteButton from "../components/DeleteButton.svelte";
  import { t } from "../locale/messages.ts";
  import { count } from "../locale/numbers.ts";
  import { totalOf } from "../state/options.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { getView } from "../state/view.svelte.ts";
  import SendDialog from "./SendDialog.svelte";

  const project = getProject();
  const view = getView();
  const words = t.annotators.layers;
  let sending = $state.raw<Layer>();

  function kindOf({ id, kind, sample }: Layer): string {
    if (id === project.ownLayer?.id) return words.own;
    if (kind === "annotator") return words.annotator;
    return sample ? words.sample : t.evaluate.gold;
  }

  /** A sample lists all its notes, since those not yet done are the ones to annotate. */
  function open({ id, sample }: Layer): void {
    view.showNotes(
      sample ? { layer: id } : { layer: id, filter: { layer: id }, suggestions: null },
    );
  }
</script>

<Card title={words.title} hint={words.hint}>
  <table class="controls" aria-label={words.title}>
    <thead>
      <tr>
        <th>{t.notes.layer}</th>
        <th>{words.kind}</th>
        <th>{t.origin.title}</th>
        <th class="number">{words.reviewed}</th>
        <th class="number">{t.categories.spans}</th>
        <td></td>
      </tr>
    </thead>
    <tbody>
      {#each project.peopleLayers as layer (layer.id)}
        {const { id, name, prefilledBy } = $derived(layer)}
        <tr>
          <th scope="row"><button class="link" onclick={() => open(layer)}>{name}</button></th>
          <td class="muted">{kindOf(layer)}</td>
          <td class={{ muted: !prefilledBy }}>
            {prefilledBy ?? (prefilledBy === null ? t.origin.nothing : t.origin.unknown)}
          </td>
          <td class="number">{count(layer.notes)}</td>
          <td class="number">{count(totalOf(layer.categories))}</td>
          <td>
            <div class="row">
              <button aria-label={words.sendNamed(name)} onclick={() => (sending = layer)}>
                {words.send}
              </button>
              <DeleteButton
                {name}
                words={{ label: words.deleteNamed(name), consequence: words.consequence }}
                kind="layers"
                {id}
              />
            </div>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</Card>

{#if sending}<SendDialog layer={sending} onclose={() => (sending = undefined)} />{/if}

<style>
  .link {
    white-space: normal;
  }
</style>
