<!-- The coffeehouse's keeper, who also coaches. -->
<script lang="ts">
  import Medallion from './Medallion.svelte';
  import Person from './Person.svelte';
</script>

<Medallion><Person id="01040105" /></Medallion>
