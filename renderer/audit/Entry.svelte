<script lang="ts">
  import type { AuditEntry } from "../../main/api/types.ts";
  import { locale } from "../locale/language.ts";
  import { t } from "../locale/messages.ts";
  import { getView } from "../state/view.svelte.ts";

  const { entry }: { entry: AuditEntry } = $props();
  const view = getView();
  const words = t.audit;
  const { time, annotator, action, thing, name, note, noteName } = $derived(entry);
  const { notes, added, removed, file, learners = [] } = $derived(entry);
  const details = $derived(
    [
      thing === "note" && name !== undefined && words.inLayer(name),
      (thing !== "note" || action === "deleted") && notes && t.counts.notes(notes),
      added && words.added(added),
      removed && words.removed(removed),
      file !== undefined && words.toFile(file),
      learners.length > 0 && words.learners(learners),
    ].filter(Boolean),
  );
</script>

<tr>
  <td class="muted short">
    <time datetime={time}>
      {new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "medium" })}
    </time>
  </td>
  <td class="who">{annotator}</td>
  <td class={["short", { grave: action === "deleted" || action === "exported" }]}>
    {words.actions[action].name}
  </td>
  <td>
    <span class="muted">{words.things[thing]}</span>
    {#if noteName !== undefined}
      <button class="link" onclick={() => view.showNotes({ note })}>{noteName}</button>
    {:else if thing !== "note"}
      {name}
    {:else if note !== undefined && action !== "deleted"}
      {words.sinceDeleted}
    {/if}
  </td>
  <td class="muted">{details.join(" · ")}</td>
</tr>

<style>
  td {
    height: 35px;
    padding-block: 5px;
    overflow-wrap: anywhere;
  }

  .short {
    width: 1%;
    padding-right: 20px;
    white-space: nowrap;
  }

  .who {
    min-width: 120px;
  }

  .grave {
    font-weight: 600;
  }

  button {
    white-space: normal;
  }
</style>
