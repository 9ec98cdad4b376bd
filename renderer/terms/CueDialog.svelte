<script lang="ts">
  import type { Args } from "../../main/api/types.ts";
  import Dialog from "../components/Dialog.svelte";
  import Input from "../components/Input.svelte";
  import Select from "../components/Select.svelte";
  import { t } from "../locale/messages.ts";
  import { optionsOf } from "../state/options.ts";
  import { QUALIFIERS } from "../../main/text/qualifier-names.ts";

  type Cue = NonNullable<Args<"cues.edit">["add"]>[number];

  const { add, onclose }: { add: (cue: Cue) => Promise<void>; onclose: () => void } = $props();
  const words = t.cues;
  let phrase = $state("");
  let effect = $state<Cue["effect"]>("negated");
  let place = $state<NonNullable<Cue["place"]>>("before");
  const qualifies = $derived(QUALIFIERS.some((name) => name === effect));
</script>

<Dialog
  {...words.add}
  ready={phrase.trim() !== ""}
  submit={() => add(qualifies ? { phrase, effect, place } : { phrase, effect })}
  {onclose}
>
  <Input label={words.phrase} maxlength={100} bind:value={phrase} />
  <Select
    label={words.effect}
    hint={words.effects[effect].hint}
    options={optionsOf(words.effects)}
    bind:value={effect}
  />
  {#if qualifies}
    <Select
      label={words.place}
      hint={words.places[place].hint}
      options={optionsOf(words.places)}
      bind:value={place}
    />
  {/if}
</Dialog>
