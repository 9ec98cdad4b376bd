<script lang="ts">
  import Screen from "../components/Screen.svelte";
</script>

<Screen title="Entities"><p></p></Screen>
