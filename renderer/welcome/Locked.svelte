<script lang="ts">
  import Lock from "@lucide/svelte/icons/lock";
  import { onMount } from "svelte";
  import type { Result } from "../../main/api/types.ts";
  import { t } from "../locale/messages.ts";
  import { call, subscribe } from "../state/bridge.ts";
  import { fileName } from "../state/files.ts";

  const { unlock }: { unlock: (path: string) => void } = $props();
  let locked = $state.raw<Result<"project.locked">>();

  const refresh = (): void => void call("project.locked", {}).then((now) => (locked = now));
  onMount(() => {
    refresh();
    return subscribe(({ type }) => type === "released" && refresh());
  });
</script>

{#if locked}
  {const { path, working } = $derived(locked)}
  <div class="card row">
    <Lock />
    <div class="grow" aria-live="polite">
      <p class="clip" title={path}><strong>{t.welcome.locked(fileName(path))}</strong></p>
      {#if working}<p class="hint">{t.welcome.stillWorking}</p>{/if}
    </div>
    <button class="primary" onclick={() => unlock(path)} {@attach (button) => button.focus()}>
      {t.welcome.open.action}
    </button>
  </div>
{/if}

<style>
  .card {
    grid-column: 1 / -1;
    gap: 14px;
    border-color: var(--accent);
  }
</style>
