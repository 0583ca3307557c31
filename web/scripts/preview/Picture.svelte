<!-- The picture of a shared link. It has no words but the name, and what matters fits the middle square, which some apps crop to. -->
<script lang="ts">
  import { preferences } from '../../src/state/preferences.svelte';
  import CardRow from '../../src/ui/cards/CardRow.svelte';
  import Felt from '../../src/ui/figures/Felt.svelte';
  import TeaGlass from '../../src/ui/figures/TeaGlass.svelte';
  import Logo from '../../src/ui/Logo.svelte';

  preferences.deck = 'clear';
</script>

<main>
  <div class="table"><Felt radius="280px" rim="38px" /></div>
  <div class="logo"><Logo /></div>
  <div class="hand"><CardRow cards={['2C', 'TD', 'AS', 'JH']} fanned /></div>
  <div class="stock"><CardRow cards={[null, null, null]} /></div>
  <div class="tea"><TeaGlass /></div>
</main>

<style>
  main {
    position: fixed;
    width: 1200px;
    height: 630px;
    background:
      radial-gradient(transparent, rgb(10 4 0 / 0.7)),
      url('../../src/ui/theme/floor.svg') center / 144px;
  }
  div {
    position: absolute;
  }
  .table {
    inset: 22px 30px 34px;
  }
  .logo {
    inset: 78px 0 auto;
    font-size: 124px;
    text-align: center;
  }
  .hand {
    --card: 172px;
    --step: 0.62;
    inset: 262px 0 auto;
    text-align: center;
  }
  .stock {
    --card: 120px;
    --step: 0.1;
    top: 230px;
    left: 135px;
    rotate: -12deg;
  }
  .tea {
    top: 225px;
    right: 130px;
    width: 150px;
  }
</style>
