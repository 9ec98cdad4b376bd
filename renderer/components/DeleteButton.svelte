<script lang="ts">
  import Trash from "@lucide/svelte/icons/trash";
  import { t } from "../locale/messages.ts";
  import { notices } from "../state/notices.svelte.ts";
  import IconButton from "./IconButton.svelte";

  interface Props {
    name: string;
    words: { label: string; consequence: string };
    remove: () => Promise<unknown>;
  }
  const { name, words, remove }: Props = $props();

  function ask(): void {
    const title = t.common.deleteTitle(name);
    notices.confirm(
      { title, text: words.consequence, action: t.common.delete, danger: true },
      remove,
    );
  }
</script>

<IconButton label={words.label} icon={Trash} onclick={ask} />
