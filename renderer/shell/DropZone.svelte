<script lang="ts">
  const { text }: { text: string } = $props();
  let over = $state(false);

  function ondragover(event: DragEvent): void {
    over = event.dataTransfer?.types.includes("Files") ?? false;
    if (over) event.preventDefault();
  }
</script>

<!-- The drop itself is read by the preload script, and comes back as an event. -->
<svelte:window
  {ondragover}
  ondragleave={({ relatedTarget }) => (over &&= relatedTarget !== null)}
  ondrop={() => (over = false)}
/>
{#if over}<div>{text}</div>{/if}

<style>
  div {
    position: fixed;
    inset: 12px;
    display: grid;
    place-content: center;
    border: 2px dashed var(--accent);
    border-radius: 12px;
    background: color-mix(in srgb, var(--accent-soft) 94%, transparent);
    color: var(--accent);
    font-size: 20px;
    font-weight: 600;
    pointer-events: none;
  }
</style>
