<script lang="ts">
  import type { DeviceChoice } from "../../main/api/types.ts";
  import Select from "../components/Select.svelte";
  import { t } from "../locale/messages.ts";
  import { optionsOf } from "../state/options.ts";

  let { value = $bindable() }: { value: DeviceChoice } = $props();
  const { label, choices } = t.device;
</script>

<Select {label} hint={choices[value].hint} options={optionsOf(choices)} bind:value />
