<!-- Stands beside a name that is its bearer's own username. It is drawn, so no name can contain it. -->
<script lang="ts">
  import { common as t } from '../../i18n/texts';
</script>

<svg viewBox="-12 -12 24 24" role="img" aria-label={t.seal}>
  <path
    class="star"
    d="M0-11l3.2 3.2h4.6v4.6L11 0 7.8 3.2v4.6H3.2L0 11l-3.2-3.2h-4.6V3.2L-11 0l3.2-3.2v-4.6h4.6z"
  />
  <path d="M0 5.5c-4.5 0-5-5-4.5-9l2.7 2.3L0-5.5l1.8 4.3 2.7-2.3c.5 4 0 9-4.5 9z" />
</svg>

<style>
  svg {
    flex: none;
    align-self: center;
    width: 1.05em;
    height: 1.05em;
    fill: var(--ivory);
    vertical-align: -0.15em;
  }
  .star {
    fill: var(--cobalt);
    stroke: var(--brass);
    stroke-width: 1.8;
    stroke-linejoin: round;
  }
</style>
