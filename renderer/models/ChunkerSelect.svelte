<script lang="ts">
  import type { ModelId } from "../../main/api/types.ts";
  import Select from "../components/Select.svelte";
  import { t } from "../locale/messages.ts";
  import { getProject } from "../state/project.svelte.ts";

  let { value = $bindable() }: { value: ModelId | undefined } = $props();
  const project = getProject();
  const options = $derived(project.lists.models.filter(({ created }) => created));
</script>

<Select label={t.models.chunker} none={t.models.bundledChunker} {options} bind:value />
