<script lang="ts">
  import { choiceOf, FEATURES, portraitFrom, type Feature } from './portraits';
  import Robot from './Robot.svelte';

  const {
    id,
    portrait = null,
    engine = false,
  }: { id: string; portrait?: number | null; engine?: boolean } = $props();

  const pick = (name: Feature) => FEATURES[name][choiceOf(portrait ?? portraitFrom(id), name)];
  const skin = $derived(pick('skin'));
  const hair = $derived(pick('hair'));
  const coat = $derived(pick('coat'));
  const look = $derived(pick('look'));
</script>

{#if engine}<Robot level="medium" />{:else}
  <svg viewBox="0 0 64 64" aria-hidden="true">
    {#if look === 'long' || look === 'scarf'}
      <path fill={hair} d="M16 27C14 3 50 3 48 27c0 8 5 14 1 22H15c-4-8 1-14 1-22" />
    {/if}
    <path fill={coat} d="M7 60c0-11 10-16 25-16s25 5 25 16c-10 5-40 5-50 0" />
    <path fill="#0003" d="M43 45c9 2 14 7 14 15-3 2-7 2-11 3 1-7 0-13-3-18" />
    <path fill="#fff8e8" d="M23 44l9 15 9-15z" />
    <path fill={skin} d="M27 37h10v8l-5 6-5-6z" />
    <path fill="#0002" d="M27 37h10v7c-3 2-7 2-10 0z" />
    <g fill={skin}>
      <ellipse cx="32" cy="27" rx="12.5" ry="14.5" />
      <circle cx="19.5" cy="29" r="2.8" /><circle cx="44.5" cy="29" r="2.8" />
    </g>
    <path fill="#e0553c40" d="M22 33a3 2 0 1 0 0-.1zM36 33a3 2 0 1 0 0-.1z" />
    <g fill="#24130a">
      <ellipse cx="27" cy="28" rx="1.5" ry="1.9" /><ellipse cx="37" cy="28" rx="1.5" ry="1.9" />
    </g>
    <g fill="none" stroke-linecap="round" stroke-width="1.3">
      <path stroke={hair} d="M24.5 24.5q2.5-1.5 5-.3M39.5 24.5q-2.5-1.5-5-.3" />
      <path stroke="#0003" d="M31 32q1 1 2 0" />
      <path stroke="#9c3524" d="M28.5 36q3.5 3 7 0" />
    </g>
    <g fill={hair}>
      {#if look === 'parted'}
        <path d="M19 27c-4-12 3-19 13-18 11-2 17 7 13 18-1-4-2-6-4-8-6 2-13 1-17-1-3 2-4 5-5 9" />
      {:else if look === 'curls'}
        <path
          d="M19 26c-5-2-4-8-1-9-1-5 4-8 7-7 3-4 10-4 13 0 4-1 9 2 8 7 4 2 3 8-1 9l-3-7c-3 2-6 1-7-1-2 3-6 3-8 0l-5 2z"
        />
        <path fill="none" stroke="#3a2410" d="M31 28a4 4 0 1 0 0 .1h2a4 4 0 1 0 0-.1" />
      {:else if look === 'cap'}
        <path d="M19 20h26v7l-3-5H22l-3 5z" />
        <path fill="#77705f" d="M17 20c-3-14 33-14 30 0z" />
        <path fill="#4c473b" d="M18 19c8-3 20-3 28 0l1 4c-9-3-21-3-30 0z" />
      {:else if look === 'fez'}
        <path d="M20 17h24l1 10-3-6H22l-3 6z" />
        <path fill="#c22f25" d="M21 19l3-15q8-2 16 0l3 15q-11-2-22 0" />
        <path fill="none" stroke="#1d1008" stroke-width="1.6" stroke-linecap="round" d="M32 3q11 0 12 11" />
      {:else}
        {#if look === 'bun'}<circle cx="32" cy="8" r="6" />{/if}
        <path d="M19 28c-4-24 30-24 26 0-3-5-8-6-11-11-4 5-11 6-15 11" />
        <g fill="#f6cf6a"><circle cx="19" cy="33" r="1.7" /><circle cx="45" cy="33" r="1.7" /></g>
        {#if look === 'scarf'}<path fill={coat} d="M17 24C15 3 49 3 47 24c-6-11-24-11-30 0" />{/if}
      {/if}
      {#if look === 'cap' || look === 'fez'}
        <path d="M32 33c-3-2-5 2-9 0 1 4 7 4 9 2 2 2 8 2 9-2-4 2-6-2-9 0" />
      {/if}
    </g>
  </svg>
{/if}

<style>
  svg {
    display: block;
    width: 100%;
  }
</style>
