<script lang="ts">
  import Screen from "../components/Screen.svelte";
</script>

<Screen title="Teach"><p></p></Screen>
