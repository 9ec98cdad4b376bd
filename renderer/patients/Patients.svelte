<script lang="ts">
  import Screen from "../components/Screen.svelte";
</script>

<Screen title="Patients"><p></p></Screen>
