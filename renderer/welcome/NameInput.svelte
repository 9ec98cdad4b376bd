<script lang="ts">
  import Input from "../components/Input.svelte";
  import { t } from "../locale/messages.ts";

  let { value = $bindable() }: { value: string } = $props();
</script>

<Input
  label={t.welcome.annotator}
  hint={t.welcome.annotatorWhy}
  required
  pattern=".*\S.*"
  maxlength={200}
  bind:value
/>
