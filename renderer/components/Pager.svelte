<script lang="ts">
  import { t } from "../locale/messages.ts";

  let {
    total,
    size,
    offset = $bindable(),
  }: { total: number; size: number; offset: number } = $props();
</script>

<div class="row">
  <p class="hint grow">{t.pages.shown(offset + 1, Math.min(offset + size, total), total)}</p>
  {#if total > size}
    <button type="button" disabled={offset === 0} onclick={() => (offset -= size)}>
      {t.common.previous}
    </button>
    <button type="button" disabled={offset + size >= total} onclick={() => (offset += size)}>
      {t.common.next}
    </button>
  {/if}
</div>
