<script lang="ts">
  import { lineText } from '../../i18n/chat';
  import { chat as t } from '../../i18n/texts';
  import { session } from '../../net/session.svelte';
  import type { ChatLine, Player } from '../../protocol';
  import { showPerson } from '../../state/personSheet.svelte';
  import { nameAmong } from '../../ui/figures/chairs';
  import Medallion from '../../ui/figures/Medallion.svelte';
  import Name from '../../ui/figures/Name.svelte';
  import Person from '../../ui/figures/Person.svelte';
  import TeaGlass from '../../ui/figures/TeaGlass.svelte';
  import Icon from '../../ui/Icon.svelte';
  import PersonButton from '../people/PersonButton.svelte';
  import '../../ui/theme/bubble.css';
  import { lineKey } from './room.svelte';

  interface Props {
    room: string;
    lines: ChatLine[];
    people: (Player | null)[];
    /** Stands in for the lines while there are none to show. */
    placeholder: string;
  }

  const { room, lines, people, placeholder }: Props = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div role="log" aria-label={t.chat} tabindex="0">
  <div class="lines">
    {#each lines as line (lineKey(line))}
      {const mine = $derived(line.player.id === session.player?.id)}
      <div class={['line', { mine }]}>
        <span class="face">
          <Medallion>
            <Person id={line.player.id} portrait={line.player.portrait} engine={line.player.engine} />
          </Medallion>
          <PersonButton player={line.player} {room} {line} />
        </span>
        <p class="chat-bubble">
          <b><Name {...nameAmong(line.player, people)} /></b>
          <bdi class="said">{lineText(line)}</bdi>
        </p>
        {#if !mine}
          {const label = $derived(t.lineOf({ name: line.player.name }))}
          <button aria-label={label} title={label} onclick={() => showPerson(line.player, room, line)}>
            <Icon name="more" />
          </button>
        {/if}
      </div>
    {/each}
  </div>
  {#if !lines.length}<div class="quiet"><span><TeaGlass /></span>{placeholder}</div>{/if}
</div>

<style>
  /* Reversed, so that the browser itself keeps the newest line in sight. */
  [role='log'] {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    min-height: 0;
    padding: 0.4rem;
    overflow-y: auto;
    border-radius: var(--radius-field);
    background: var(--well);
  }
  .lines {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.4rem;
  }
  .line {
    display: flex;
    align-items: end;
    gap: 0.4rem;
  }
  .mine {
    flex-direction: row-reverse;
  }
  .face {
    position: relative;
    flex: 0 0 2rem;
  }
  .mine p {
    border-radius: var(--radius-field) var(--radius-field) var(--radius-tiny);
    background: var(--turquoise-pale);
  }
  b {
    display: block;
    color: var(--cobalt);
    font-size: var(--font-size-80);
    font-weight: 800;
  }
  button {
    flex: none;
    width: var(--touch);
    height: var(--touch);
    margin-left: -0.4rem;
    color: var(--steel-light);
  }
  .quiet {
    display: grid;
    justify-items: center;
    gap: 0.3rem;
    margin: auto;
    color: var(--text-soft);
    text-align: center;
  }
  .quiet span {
    width: min(3.5rem, 12cqh);
  }
  /* The words need the whole width, and the button on their corner does what the portrait did. */
  @container (max-width: 16rem) {
    .face,
    .quiet span {
      display: none;
    }
    .line {
      position: relative;
    }
    .line:not(.mine) p {
      flex: 1;
    }
    .line:not(.mine) b {
      padding-right: 1.5rem;
    }
    button {
      position: absolute;
      top: 0;
      right: 0;
      display: flex;
      justify-content: end;
      padding: 0.15rem 0.4rem;
      color: var(--cobalt);
    }
  }
</style>
