<!-- A hanging lamp of glass mosaic. -->
<script lang="ts">
  const { glass }: { glass: string } = $props();
</script>

<span>
  <svg viewBox="0 0 60 130" aria-hidden="true">
    <path d="M30 0v56" stroke="#b9852f" stroke-width="2" stroke-dasharray="4 1.5" />
    <circle cx="30" cy="88" r="25" fill={glass} />
    <circle cx="30" cy="88" r="19" fill="#ffd87a" opacity=".55" />
    <g fill="none" stroke="#fff3c4" stroke-width="3" stroke-dasharray="3 2">
      <path d="M10 74q20 7 40 0M10 102q20 7 40 0" />
    </g>
    <path fill={glass} d="M30 78l4 7 8 5-8 4-4 8-4-8-8-4 8-5zM12 83l5 6-5 7-4-7zM48 83l4 6-4 7-5-7z" />
    <circle cx="30" cy="90" r="4" fill="#fffbe6" />
    <path
      fill="#c9963a"
      d="M15 68q3-8 11-10l4-7 4 7q8 2 11 10-15 4-30 0M18 110q12 3 24 0-3 6-9 7l-3 11-3-11q-6-1-9-7"
    />
  </svg>
</span>

<style>
  span {
    position: relative;
    display: block;
  }
  span::before {
    content: '';
    position: absolute;
    inset: -10% -120% -46%;
    background: var(--lamp-halo);
  }
  svg {
    position: relative;
    display: block;
    width: 100%;
  }
</style>
