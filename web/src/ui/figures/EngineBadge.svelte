<!-- Stands beside an engine's name. It is drawn, so no name can contain it. -->
<script lang="ts">
  import { common } from '../../i18n/texts';
  import Icon from '../Icon.svelte';
</script>

<span role="img" aria-label={common.engine} title={common.engine}><Icon name="robot" /></span>

<style>
  span {
    display: flex;
    flex: none;
    align-self: center;
    padding: 0.08em;
    border-radius: 0.25em;
    background: var(--cobalt);
    box-shadow: 0 0 0 1px var(--brass);
    color: var(--ivory);
    font-size: 0.8em;
  }
</style>
