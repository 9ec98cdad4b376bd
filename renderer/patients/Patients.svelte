<script lang="ts">
  import Contact from "@lucide/svelte/icons/contact";
  import type { Page, Patient } from "../../main/api/types.ts";
  import Browser from "../components/Browser.svelte";
  import Empty from "../components/Empty.svelte";
  import Screen from "../components/Screen.svelte";
  import SearchField from "../components/SearchField.svelte";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { getView } from "../state/view.svelte.ts";
  import { getChoices } from "./choices.ts";
  import EraseDialog from "./EraseDialog.svelte";
  import Timeline from "./Timeline.svelte";

  const project = getProject();
  const view = getView();
  const choices = getChoices();
  const words = t.patients;
  let erasing = $state<string>();

  function load(page: { offset: number; limit: number }): Promise<Page<Patient>> {
    void project.lists.sources;
    return call("patients.list", { query: choices.query.trim() || undefined, ...page });
  }

  const periodOf = ({ first, last }: Patient): string =>
    [...new Set([first, last])].filter(Boolean).join(" – ");
</script>

<Screen title={t.menu.patients}>
  <Browser
    label={t.menu.patients}
    width="clamp(260px, 22vw, 360px)"
    nameOf={({ patient }) => patient}
    onopen={({ patient }) => view.showNotes({ filter: { patient }, order: "date" })}
    {load}
    bind:position={choices.position}
  >
    {#snippet head(total)}
      <SearchField
        label={words.search}
        bind:value={() => choices.query, (query) => Object.assign(choices, { query, position: 0 })}
      />
      <p class="hint">{total === undefined ? t.entities.counting : t.counts.patients(total)}</p>
    {/snippet}
    {#snippet row(item)}
      <div class="row">
        <strong class="clip grow">{item.patient}</strong>
        <span class="hint">{t.counts.notes(item.notes)}</span>
      </div>
      <p class="hint clip">{periodOf(item) || words.undated}</p>
    {/snippet}
    {#snippet detail(item)}
      <Timeline
        patient={item.patient}
        detail={[t.counts.notes(item.notes), periodOf(item)].filter(Boolean).join(" · ")}
        onerase={() => (erasing = item.patient)}
      />
    {/snippet}
    {#snippet empty()}
      <Empty icon={Contact} words={choices.query.trim() ? words.noMatch : words.empty} />
    {/snippet}
  </Browser>
</Screen>

{#if erasing !== undefined}
  <EraseDialog of={{ patient: erasing }} name={erasing} onclose={() => (erasing = undefined)} />
{/if}
