<script lang="ts">
  import Dialog from "../components/Dialog.svelte";
  import Input from "../components/Input.svelte";
  import { t } from "../locale/messages.ts";

  interface Props {
    title: string;
    action: string;
    name?: string;
    save: (name: string) => Promise<unknown>;
    onclose: () => void;
  }
  let { name = "", save, ...dialog }: Props = $props();
</script>

<Dialog {...dialog} width={420} ready={name.trim() !== ""} submit={() => save(name)}>
  <Input label={t.common.name} maxlength={200} bind:value={name} />
</Dialog>
