<script lang="ts">
  import { untrack } from "svelte";
  import type { Term } from "../../main/text/note.ts";
  import Dialog from "../components/Dialog.svelte";
  import Input from "../components/Input.svelte";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import CategoryInput from "./CategoryInput.svelte";

  const { id, old, onclose }: { id: number; old: Term; onclose: () => void } = $props();
  let { term, category } = $state(untrack(() => ({ ...old })));
</script>

<Dialog
  {...t.terms.edit}
  width={420}
  ready={term.trim() !== "" && category.trim() !== ""}
  submit={() => call("termLists.edit", { id, remove: [old], add: [{ term, category }] })}
  {onclose}
>
  <Input label={t.terms.term} maxlength={1000} bind:value={term} />
  <CategoryInput bind:value={category} />
</Dialog>
