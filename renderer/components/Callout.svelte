<script lang="ts">
  import Check from "@lucide/svelte/icons/circle-check";
  import Info from "@lucide/svelte/icons/info";
  import Alert from "@lucide/svelte/icons/triangle-alert";
  import type { Snippet } from "svelte";

  const ICONS = { info: Info, done: Check, warning: Alert, error: Alert };
  const { kind, children }: { kind: keyof typeof ICONS; children: Snippet } = $props();
  const Icon = $derived(ICONS[kind]);
</script>

<div class="callout {kind}" role={kind === "error" ? "alert" : undefined}>
  <span><Icon /></span>
  <div class="grow">{@render children()}</div>
</div>

<style>
  .callout {
    --tone: var(--accent);
    display: flex;
    gap: 10px;
    padding: 10px 12px;
    border: 1px solid color-mix(in srgb, var(--tone) 30%, var(--surface));
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--tone) 7%, var(--surface));
    overflow-wrap: anywhere;
  }

  .done {
    --tone: var(--good);
  }

  .warning {
    --tone: var(--warning);
  }

  .error {
    --tone: var(--danger);
  }

  span {
    display: flex;
    padding-top: 2px;
    color: var(--tone);
  }
</style>
