<script lang="ts">
  const { facts }: { facts: [name: string, value: string][] } = $props();
</script>

<dl>
  {#each facts as [name, value]}
    <div>
      <dt class="hint">{name}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(200px, 1fr));
    gap: 12px 20px;
    overflow-wrap: anywhere;
  }
</style>
