<script lang="ts">
  import Fold from '../../ui/Fold.svelte';
  import PrivacyLink from './PrivacyLink.svelte';
  import { t } from './texts/questions';
</script>

<div class="folds">
  {#each Object.values(t) as [question, answer], index (index)}
    <Fold title={question} open={index === 0}><p>{answer}</p></Fold>
  {/each}
  <PrivacyLink />
</div>
