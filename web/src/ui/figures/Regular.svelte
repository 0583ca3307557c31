<!-- The head of one of the four regulars, each the vessel that it is named after. Robot adds the eyes. -->
<svelte:options namespace="svg" />

<script lang="ts">
  const { computer }: { computer: number } = $props();
</script>

{#if computer === 0}
  <!-- Cezve: a copper pot with a lip and a long handle. -->
  <path stroke="#f0c562" stroke-width="3" stroke-linecap="round" d="M45 19l8-5" />
  <path stroke="#8a4a22" stroke-width="4.6" stroke-linecap="round" d="M52 14.6l8-5" />
  <path fill="#d9743c" d="M9 11h39l-3 8 7 20q1 5-5 5H17q-6 0-5-5l6-19z" />
  <path fill="#ffc08f" d="M9 11h39l-1.3 3.5H12.5z" />
  <path fill="#0002" d="M43 14.5h3.7L45 19l7 20q1 5-5 5h-2q3-2 2-6z" />
  <path fill="none" stroke="#7c3312" stroke-width="1.6" d="M20 40l3-3 3 3 3-3 3 3 3-3 3 3 3-3 3 3" />
{:else if computer === 1}
  <!-- Fincan: a porcelain cup on its saucer. -->
  <path fill="none" stroke="#f6ecd4" stroke-width="3.4" d="M50 20c12-2 11 14-2 14" />
  <path fill="#fffaf0" d="M12 13h40v13q0 17-20 17T12 26z" />
  <path fill="#3cc4bd" d="M12 14h40v4.5H12z" />
  <ellipse cx="32" cy="13" rx="20" ry="3.2" fill="#5a2f14" stroke="#fffaf0" stroke-width="1.4" />
  <path fill="#d9492f" d="M32 35.5l2.8 2.8-2.8 2.8-2.8-2.8z" />
  <path fill="#1f4796" d="M25 36l2 2-2 2-2-2zM39 36l2 2-2 2-2-2z" />
  <path fill="#f6ecd4" d="M10 42h44q-4 4.5-12 4.5H22q-8 0-12-4.5" />
{:else if computer === 2}
  <!-- Demlik: a round enamel teapot. -->
  <path fill="none" stroke="#f0c562" stroke-width="3.2" d="M48 19c14-4 14 17 1 17" />
  <path fill="#2aa59f" d="M15 38C5 37 8 24 2 18h6c4 3 3 9 8 9z" />
  <ellipse cx="32" cy="29" rx="20" ry="15.5" fill="#3cc4bd" />
  <path fill="#0002" d="M44 16.6c12 8 11 24-8 27.6 12-7 14-17 8-27.6" />
  <path fill="#f6ecd4" d="M21 16q1-7 11-7t11 7z" />
  <path fill="#d9492f" d="M20 14.5h24V17H20z" />
  <path
    fill="none"
    stroke="#fffaf0"
    stroke-width="2.4"
    stroke-linecap="round"
    d="M26 38h.1M32 39.5h.1M38 38h.1"
  />
{:else}
  <!-- Semaver: a tall silver urn with a crown, two handles and a tap. -->
  <path fill="none" stroke="#f0c562" stroke-width="2.8" d="M16 20H9v10h7M48 20h7v10h-7" />
  <path fill="#f0c562" d="M24 14l-2-8 5 3.5L32 7l5 2.5L42 6l-2 8z" />
  <path fill="#cdd6e0" d="M15 16h34v16q0 9-11 12H26q-11-3-11-12z" />
  <path fill="#0002" d="M44 16h5v16q0 9-11 12 6-5 6-12z" />
  <rect x="13" y="13" width="38" height="4.5" rx="2" fill="#f4f8fc" />
  <path fill="none" stroke="#b73420" stroke-width="2.6" stroke-linecap="round" d="M27.5 37.5h9M32 37.5v7" />
{/if}
