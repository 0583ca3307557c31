<!-- The bust on our own deck's court cards: a youth in a fez, a sultana and a sultan. The origin is the face. -->
<script lang="ts">
  const { rank, ink }: { rank: string; ink: string } = $props();
  const [GOLD, HAIR, SKIN, CORAL] = ['#dca93f', '#33201a', '#f3c9a0', '#c23a2b'];
</script>

{#if rank === 'Q'}
  <path fill="#fff" stroke={GOLD} stroke-width=".7" d="M-9-24C-20-10-18 10-24 30H24C18 10 20-10 9-24Z" />
  <path fill={HAIR} d="M-12-8C-17 4-12 14-15 24H15C12 14 17 4 12-8Z" />
{/if}
<path fill={ink} d="M-26 44C-26 26-20 20-6 16H6C20 20 26 26 26 44Z" />
<path fill="#fff" stroke={GOLD} stroke-width="2.4" d="M-7 16L0 34L7 16M0 34V44" />
<path fill={GOLD} d="M-15 28l2.5 4-2.5 4-2.5-4ZM15 28l2.5 4-2.5 4-2.5-4Z" />
<path fill="#dfa97c" d="M-4.5 8H4.5V17Q0 23-4.5 17Z" />
<ellipse rx="11" ry="13" fill={SKIN} />
<path fill="none" stroke={HAIR} stroke-linecap="round" d="M-8-3.5Q-5-5.5-2.5-3.8M8-3.5Q5-5.5 2.5-3.8" />
<path fill={HAIR} d="M-7.3-.6Q-5-3-2.8-.6Q-5 1.2-7.3-.6ZM7.3-.6Q5-3 2.8-.6Q5 1.2 7.3-.6Z" />
<path fill="none" stroke="#c58a5c" stroke-linecap="round" d="M-1.4 3.6Q0 4.6 1.4 3.6" />
{#if rank === 'J'}
  <path fill={HAIR} d="M0 5.5C4 3.5 6 8 10 4.5C9 10 3 9.5 0 7.5C-3 9.5-9 10-10 4.5C-6 8-4 3.5 0 5.5Z" />
  <path fill={HAIR} d="M-11.5 0V-9H11.5V0L9-7H-9Z" />
  <path fill={CORAL} d="M-12-7L-9-25Q0-28 9-25L12-7Q0-10-12-7Z" />
  <path fill="none" stroke={HAIR} stroke-width="1.2" d="M0-26Q12-28 13.5-17" />
  <path fill={GOLD} d="M13.5-19L17-8H11.5Z" />
{:else if rank === 'Q'}
  <path fill={CORAL} d="M-3.4 7.5Q-1.5 5.7 0 6.7Q1.5 5.7 3.4 7.5Q0 11-3.4 7.5Z" />
  <path fill={HAIR} d="M-12 2V-11H12V2Q10-7 0-9Q-10-7-12 2Z" />
  <path fill={GOLD} d="M-12-9L-14-24L-7-19L0-30L7-19L14-24L12-9Q0-13-12-9Z" />
  <path fill={ink} d="M0-22L3-17.5L0-13L-3-17.5Z" />
  <path stroke={GOLD} stroke-width="3.4" stroke-linecap="round" d="M-11.5 7v1M11.5 7v1" />
{:else}
  <path fill="#6f625b" d="M-11 0C-13 14-5 21 0 25C5 21 13 14 11 0Q9 7 0 5Q-9 7-11 0Z" />
  <path fill={SKIN} d="M-3.5 9Q0 7.5 3.5 9Q0 11.5-3.5 9Z" />
  <path fill={CORAL} d="M-5-24Q-5-32 0-32Q5-32 5-24Z" />
  <path fill="#fff" stroke="#b7a684" d="M-11-4C-26-10-20-28 0-27C20-28 26-10 11-4L0-9Z" />
  <path fill="none" stroke="#b7a684" d="M0-9Q-6-19-15-22M0-9Q6-19 15-22M-5-7Q-11-14-19-16M5-7Q11-14 19-16" />
  <path fill={ink} stroke={GOLD} stroke-width="1.6" d="M0-23L4-16L0-10L-4-16Z" />
{/if}
