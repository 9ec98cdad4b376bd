<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Cross from "@lucide/svelte/icons/x";
  import { t } from "../locale/messages.ts";
  import { KEYS } from "./keys.ts";
  import type { Editor } from "./editor.svelte.ts";
  import KeyButton from "./KeyButton.svelte";

  const { editor }: { editor: Editor } = $props();
</script>

{#if editor.target?.suggested}
  <KeyButton key={KEYS.accept} onclick={() => editor.run(() => editor.accept())}>
    <Check />{t.annotate.accept}
  </KeyButton>
{/if}
{#if editor.target}
  <KeyButton key={KEYS.remove} onclick={() => editor.run(() => editor.remove())}>
    <Cross />{editor.target.suggested ? t.annotate.reject : t.common.delete}
  </KeyButton>
{/if}
