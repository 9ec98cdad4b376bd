<script lang="ts">
  import Dialog from "../components/Dialog.svelte";
  import Input from "../components/Input.svelte";
  import { t } from "../locale/messages.ts";
  import { call, subscribe } from "../state/bridge.ts";
  import { notices } from "../state/notices.svelte.ts";
  import { getProject } from "../state/project.svelte.ts";
  import NewPassphrase from "../welcome/NewPassphrase.svelte";

  const { onclose }: { onclose: () => void } = $props();
  const project = getProject();
  const words = t.passphrase;
  let passphrase = $state("");
  let fields: NewPassphrase;

  /** A refusal shows here. Once the work has begun, the dialog makes way for it. */
  async function submit(): Promise<void> {
    const change = call("project.changePassphrase", { passphrase, next: fields.confirmed() });
    const begun = Promise.withResolvers<void>();
    const unsubscribe = subscribe((event) => {
      if (event.type === "job" && event.job.kind === "passphrase") begun.resolve();
    });
    await Promise.race([change, begun.promise]).finally(unsubscribe);
    void notices.attempt(async () => {
      await change;
      await project.load();
      notices.tell("done", words.done);
    });
  }
</script>

<Dialog title={words.title} action={words.action} width={460} {submit} {onclose}>
  <Input label={words.current} type="password" required bind:value={passphrase} />
  <NewPassphrase label={words.next} bind:this={fields} />
  <p class="hint">{words.meanwhile}</p>
</Dialog>
