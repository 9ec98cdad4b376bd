<script lang="ts" module>
  export interface Learning {
    /** Only those that the user changed. */
    settings: Record<string, number | boolean | string>;
    seed: number;
    threads?: number;
  }
</script>

<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Setting } from "../../main/api/types.ts";
  import Checkbox from "../components/Checkbox.svelte";
  import Input from "../components/Input.svelte";
  import Select from "../components/Select.svelte";
  import { t } from "../locale/messages.ts";
  import { settingWords } from "../locale/setting-words.ts";

  interface Props {
    schema: Record<string, Setting>;
    learning: Learning;
    children?: Snippet;
  }
  let { schema, learning = $bindable(), children }: Props = $props();
</script>

<details>
  <summary>{t.train.advanced}</summary>
  <div class="columns">
    {#each Object.entries(schema) as [key, setting] (setting)}
      {const field = $derived(settingWords(key, setting.description))}
      {const value = $derived(key in learning.settings ? learning.settings[key] : setting.default!)}
      {const set = (next: typeof value) => (learning.settings[key] = next)}
      {#if typeof value === "boolean"}
        <Checkbox {...field} bind:checked={() => value, set} />
      {:else if setting.enum}
        {const options = $derived(setting.enum.map((id) => ({ id, name: id })))}
        <Select {...field} {options} bind:value={() => value, set} />
      {:else}
        <Input
          {...field}
          type={setting.type === "string" ? "text" : "number"}
          required
          step={setting.type === "integer" ? 1 : "any"}
          min={setting.minimum ?? setting.exclusiveMinimum}
          max={setting.maximum}
          bind:value={() => value, set}
        />
      {/if}
    {/each}
    <Input {...t.train.seed} type="number" required bind:value={learning.seed} />
    <Input
      {...t.train.threads}
      type="number"
      min={1}
      max={256}
      bind:value={() => learning.threads, (threads) => (learning.threads = threads ?? undefined)}
    />
    {@render children?.()}
  </div>
</details>
