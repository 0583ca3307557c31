<script lang="ts">
  import { type Language, language, languageNames, LANGUAGES } from '../i18n';
  import { chooseLanguage } from '../i18n/loading';
  import { common as t } from '../i18n/texts';
  import Choice from './Choice.svelte';
  import { toast } from './toasts.svelte';

  let coming = $state<Language>();

  async function choose(chosen: Language): Promise<void> {
    coming = chosen;
    const failed = await chooseLanguage(chosen).then(
      () => false,
      () => true,
    );
    if (coming !== chosen) return;
    coming = undefined;
    if (failed) toast(t.languageFailed);
  }

  const { bare = false }: { bare?: boolean } = $props();
</script>

<Choice
  {bare}
  label={t.language}
  values={LANGUAGES}
  value={coming ?? language.current}
  onchoose={choose}
  many={LANGUAGES.length > 3}
>
  {#snippet face(each)}<span lang={each}>{languageNames[each]}</span>{/snippet}
</Choice>
