<script lang="ts">
  import { groups as t, personSheet } from '../../i18n/texts';
  import Dialog from '../../ui/Dialog.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import type { Matter } from '../people/matters';
  import ReportForm from '../people/ReportForm.svelte';

  const { matters, onclose }: { matters: Matter[]; onclose: () => void } = $props();

  function thank() {
    onclose();
    toast(personSheet.thanks);
  }
</script>

<Dialog title={personSheet.report} holdsEdits {onclose}>
  <ReportForm {matters} evidence={t.evidence} onsent={thank} oncancel={onclose} />
</Dialog>
