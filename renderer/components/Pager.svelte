<script lang="ts">
  import { t } from "../locale/messages.ts";

  let {
    total,
    size,
    offset = $bindable(),
  }: { total: number; size: number; offset: number } = $props();

  /** The page before the pager is read from its top. */
  function turn({ currentTarget }: { currentTarget: Element }, pages: number): void {
    offset += pages * size;
    currentTarget.parentElement!.previousElementSibling?.scrollIntoView({ block: "start" });
  }
</script>

<div class="row">
  <p class="hint grow">{t.pages.shown(offset + 1, Math.min(offset + size, total), total)}</p>
  {#if total > size}
    <button type="button" disabled={offset === 0} onclick={(event) => turn(event, -1)}>
      {t.common.previous}
    </button>
    <button type="button" disabled={offset + size >= total} onclick={(event) => turn(event, 1)}>
      {t.common.next}
    </button>
  {/if}
</div>
