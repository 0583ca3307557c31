<!-- The ring of tulips printed on the felt. -->
<svg viewBox="-50 -50 100 100" aria-hidden="true">
  <circle r="49" /><circle r="47.5" stroke-dasharray="0 2.487" stroke-width="1" /><circle r="22" />
  {#each { length: 8 }, petal}
    <g transform="rotate({petal * 45})">
      <path
        d="M0-22v-7c-6-1-7-7-6-13l4 4 2-7 2 7 4-4c1 6 0 12-6 13M0-22q-8-1-11-9 8 1 11 9 3-8 11-9-3 8-11 9"
      />
      <path transform="rotate(22.5)" d="M0-45l2.5 4-2.5 4-2.5-4zM0 0q-6-11 0-20 6 9 0 20" />
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    fill: none;
    stroke: var(--brass-light);
    stroke-width: 0.5;
    stroke-linecap: round;
    opacity: 0.28;
  }
  path {
    fill: rgb(251 230 166 / 0.3);
  }
</style>
