<script lang="ts">
  import Select from "../components/Select.svelte";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { Query } from "../state/query.svelte.ts";

  /** `undefined` is the default recipe. */
  let { value = $bindable() }: { value: string | undefined } = $props();
  const recipes = new Query(() => call("recipes.list", {}));
  // A transformer is fine-tuned from a base model, which only the Train dialog asks for.
  const offered = $derived((recipes.value ?? []).filter(({ name }) => name !== "transformer"));
</script>

<Select
  label={t.train.recipe}
  options={offered.map(({ name, isDefault }) => ({
    id: isDefault ? undefined : name,
    name,
  }))}
  bind:value
/>
