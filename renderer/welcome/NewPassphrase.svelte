<script lang="ts">
  import { UserError } from "../../main/text/user-error.ts";
  import Callout from "../components/Callout.svelte";
  import Input from "../components/Input.svelte";
  import { t } from "../locale/messages.ts";

  const SHORTEST = 8;
  /** A file that is sent can be made again, so losing its passphrase is no disaster. */
  const { label, forFile }: { label: string; forFile?: boolean } = $props();
  const words = t.welcome.create;
  let passphrase = $state("");
  let again = $state("");

  export function confirmed(): string {
    if (passphrase !== again) throw new UserError("passphrases-differ", words.differ);
    return passphrase;
  }
</script>

<Input
  {label}
  hint={words.advice(SHORTEST)}
  type="password"
  required
  minlength={SHORTEST}
  bind:value={passphrase}
/>
<Input label={words.again} type="password" required bind:value={again} />
{#if !forFile}
  <Callout kind="warning"><strong>{words.final}</strong> {words.finalWhy}</Callout>
{/if}
