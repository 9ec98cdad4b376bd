<script lang="ts">
  import Screen from "../components/Screen.svelte";
</script>

<Screen title="Annotators"><p></p></Screen>
