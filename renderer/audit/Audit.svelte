<script lang="ts">
  import Screen from "../components/Screen.svelte";
</script>

<Screen title="Audit"><p></p></Screen>
