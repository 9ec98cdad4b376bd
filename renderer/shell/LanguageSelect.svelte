<script lang="ts">
  import type { Preferences } from "../../main/desktop/contract.ts";
  import Select from "../components/Select.svelte";
  import { LANGUAGE_NAMES } from "../locale/language.ts";
  import { t } from "../locale/messages.ts";
  import { preferences } from "../state/preferences.svelte.ts";

  const options = Object.entries({ system: t.preferences.system, ...LANGUAGE_NAMES }).map(
    ([id, name]) => ({ id: id as Preferences["language"], name }),
  );
</script>

<Select
  label={t.preferences.language}
  {options}
  bind:value={() => preferences.current.language, (language) => preferences.change({ language })}
/>
