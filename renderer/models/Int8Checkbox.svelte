<script lang="ts">
  import type { ModelInfo } from "../../main/api/types.ts";
  import Checkbox from "../components/Checkbox.svelte";
  import { t } from "../locale/messages.ts";
  import { isTunable } from "./entries.ts";

  let { model, checked = $bindable() }: { model?: ModelInfo; checked: boolean } = $props();
</script>

{#if model && isTunable(model)}<Checkbox {...t.tag.int8} bind:checked />{/if}
