<script lang="ts">
  import Trash from "@lucide/svelte/icons/trash";
  import IconButton from "../components/IconButton.svelte";
  import { t } from "../locale/messages.ts";
  import EraseDialog from "../patients/EraseDialog.svelte";
  import type { Opened } from "./opening.ts";
  import type { Place } from "./place.svelte.ts";

  const { note, place }: { note: Opened["note"]; place: Place } = $props();
  const NAMES = new Map(Object.entries({ patient: t.filters.patient, date: t.filters.date }));
  /** The same when the note is read again, which must not start the dialog afresh. */
  const id = $derived(note.id);
  let deleting = $state(false);
</script>

<div class="row">
  <div class="row wrap grow facts">
    <h2>{note.name}</h2>
    {#if note.meta}
      <dl class="row wrap hint">
        {#each Object.entries(note.meta) as [key, value] (key)}
          <div class="row">
            <dt>{NAMES.get(key) ?? key}</dt>
            <dd class="clip" title={value}>{value}</dd>
          </div>
        {/each}
      </dl>
    {/if}
  </div>
  <IconButton label={t.notes.deleteNote} icon={Trash} onclick={() => (deleting = true)} />
</div>

{#if deleting}
  <EraseDialog
    of={{ note: id }}
    name={note.name}
    ondeleted={() => place.goTo(place.position)}
    onclose={() => (deleting = false)}
  />
{/if}

<style>
  .facts {
    gap: 0 18px;
    align-items: baseline;
  }

  dl {
    gap: 0 14px;

    & div {
      gap: 5px;
      max-width: 40ch;
    }
  }

  dd {
    color: var(--ink);
  }
</style>
