<script lang="ts">
  import { language, languageNames, messages, type Language } from '../i18n';
  import Choice from './Choice.svelte';

  const t = messages({ en: { language: 'Language' }, tr: { language: 'Dil' } });
</script>

<Choice
  label={t.language}
  values={['tr', 'en'] as Language[]}
  value={language.current}
  onchoose={(chosen) => (language.current = chosen)}
>
  {#snippet face(each)}<span lang={each}>{languageNames[each]}</span>{/snippet}
</Choice>
