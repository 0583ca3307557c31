<script lang="ts">
  import { daily as t, shell } from '../../i18n/texts';
  import { navigate, route } from '../../ui/navigation/router.svelte';
  import BoardPage from '../frame/BoardPage.svelte';
  import LeaderboardLink from '../ratings/LeaderboardLink.svelte';
  import DayBoard from './DayBoard.svelte';
  import { OwnDay } from './ownDay.svelte';
  import Today from './Today.svelte';

  const own = new OwnDay(route.hash);

  function toToday() {
    own.moveOn();
    navigate('/daily', { replace: true });
  }

  $effect(() => {
    if (own.today.fresh && route.hash === own.today.value?.day) navigate('/daily', { replace: true });
  });
</script>

<BoardPage title={shell.daily} pitch={t.pitch} board={own.shown}>
  {#snippet children(daily)}
    <Today {daily} ontoday={own.isPast ? toToday : undefined} />
    <DayBoard today={own.today.value ?? daily} own={daily} onturn={() => own.moveOn()} />
  {/snippet}
  {#snippet footer()}<LeaderboardLink />{/snippet}
</BoardPage>
