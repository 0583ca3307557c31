<script lang="ts">
  import { helpQuestions as t } from '../../i18n/texts';
  import Fold from '../../ui/Fold.svelte';
  import PrivacyLink from './PrivacyLink.svelte';
</script>

<div class="folds">
  {#each Object.values(t.topics) as { title: question, text: answer }, index (index)}
    <Fold title={question} open={index === 0}><p>{answer}</p></Fold>
  {/each}
  <PrivacyLink />
</div>
