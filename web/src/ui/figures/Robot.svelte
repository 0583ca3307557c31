<!-- A computer: an automaton whose eyes show its strength. A stand-in, or a level alone, has the plain head.
  A regular of the ladder has eyes of its own. It takes its mood, `glad` or `sorry`, from a `data-mood` around it. -->
<script lang="ts">
  import type { Level } from '../../protocol';
  import { computerOn } from './ladder';
  import ladderArt from './ladder.svg?no-inline';
  import Regular from './Regular.svelte';

  interface Props {
    level?: Level;
    computer?: number | null;
    /** Of the ladder. It goes before both. */
    step?: number | null;
  }

  const { level = 'medium', computer = null, step = null }: Props = $props();
  const head = $derived(step ? computerOn(step) : computer);

  const EYES = {
    easy: { colour: '#8ff5b0', path: 'M23 29q3-5 6 0M35 29q3-5 6 0' },
    medium: { colour: '#6ff0ff', path: 'M26 25v4M38 25v4' },
    hard: { colour: '#ff8a66', path: 'M23 25l6 3M41 25l-6 3' },
  };
</script>

<svg viewBox="0 0 64 64" aria-hidden="true" data-computer={head} data-step={step}>
  <path fill="#7a5418" d="M31 5h2v9h-2zM26 42h12v6H26z" />
  <circle cx="32" cy="5" r="3.2" fill={step ? '#ffd45e' : EYES[level].colour} />
  <path fill="#b9852f" d="M9 62V53l6-6h34l6 6v9z" />
  <path fill="#e6bd62" d="M15 47h34l4 4H11z" />
  <path fill="#f6ecd4" d="M24 52h16v10H24z" />
  <path fill="#1f4796" d="M32 52l5 5-5 5-5-5z" />
  <circle cx="32" cy="57" r="1.7" fill="#d9492f" />
  <g class="head">
    {#if head !== null}
      <Regular computer={head} />
    {:else if step}
      <use href="{ladderArt}#head-{step}" />
    {:else}
      <rect x="10" y="22" width="44" height="11" rx="2" fill="#96691f" />
      <rect x="14" y="13" width="36" height="30" rx="5" fill="#dcae54" />
      <path fill="#fbe6a6" d="M19 13h26q5 0 5 4H14q0-4 5-4" />
      <path fill="#0002" d="M44 13q6 0 6 5v20q0 5-6 5z" />
      <path stroke="#6b4712" stroke-width="1.6" stroke-linecap="round" d="M26 37v3M30 37v3M34 37v3M38 37v3" />
    {/if}
    <rect x="18" y="20" width="28" height="14" rx="4" fill="#0d1d33" />
    <g class="eyes" fill="none" stroke-width="3.4" stroke-linecap="round">
      {#if step}
        <use href="{ladderArt}#eyes-{step}" />
      {:else}
        <path stroke={EYES[level].colour} d={EYES[level].path} />
      {/if}
    </g>
    <path
      class="glad"
      fill="#ffd45e"
      d="M25 21l1.7 4.3L31 27l-4.3 1.7L25 33l-1.7-4.3L19 27l4.3-1.7zM39 21l1.7 4.3L45 27l-4.3 1.7L39 33l-1.7-4.3L33 27l4.3-1.7z"
    />
    <g class="sorry">
      <path
        fill="none"
        stroke="#9cc4ff"
        stroke-width="2.6"
        stroke-linecap="round"
        d="M22 24l6 6m0-6l-6 6M36 24l6 6m0-6l-6 6"
      />
      <path fill="#bfe6ff" d="M50 12q7 10 0 10t0-10" />
    </g>
  </g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }
  .head {
    transform-origin: 32px 46px;
  }
  .glad,
  .sorry,
  :global([data-mood]) .eyes {
    opacity: 0;
  }
  :global([data-mood='glad']) .glad,
  :global([data-mood='sorry']) .sorry {
    opacity: 1;
  }
  :global([data-mood='glad']) .head {
    animation: bounce 0.45s 3;
  }
  :global([data-mood='sorry']) .head {
    animation: shake 1.4s;
  }
  @keyframes bounce {
    30% {
      transform: translateY(-5px) rotate(-8deg);
    }
    65% {
      transform: translateY(-2px) rotate(8deg);
    }
  }
  @keyframes shake {
    15%,
    55% {
      transform: translateY(3px) rotate(-9deg);
    }
    35%,
    75% {
      transform: translateY(3px) rotate(9deg);
    }
  }
</style>
