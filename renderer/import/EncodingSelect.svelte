<script lang="ts">
  import Select from "../components/Select.svelte";
  import { t } from "../locale/messages.ts";
  import { optionsOf } from "../state/options.ts";

  let { value = $bindable() }: { value: string | undefined } = $props();
  const { label, choices } = t.import.encoding;
</script>

<Select {label} none="UTF-8" options={optionsOf<string>(choices)} bind:value />
