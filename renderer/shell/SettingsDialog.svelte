<script lang="ts">
  import Dialog from "../components/Dialog.svelte";
  import Select from "../components/Select.svelte";
  import { t } from "../locale/messages.ts";
  import { preferences } from "../state/preferences.svelte.ts";
  import LanguageSelect from "./LanguageSelect.svelte";

  const { onclose }: { onclose: () => void } = $props();
  const words = t.preferences;
  const minutes = [...new Set([1, 5, 15, 30, 60, preferences.current.idleMinutes, 0])];
  const options = minutes.map((id) => ({ id, name: id === 0 ? words.never : words.after(id) }));
</script>

<Dialog title={words.title} width={460} {onclose}>
  <LanguageSelect />
  <Select
    label={words.idle}
    hint={words.idleWhy}
    {options}
    bind:value={
      () => preferences.current.idleMinutes, (idleMinutes) => preferences.change({ idleMinutes })
    }
  />
</Dialog>
