<script lang="ts">
  import { language } from '../../i18n';
  import { options as t } from '../../i18n/texts';
  import { preferences } from '../../state/preferences.svelte';
  import { music, nextTrack } from '../../state/sound/music.svelte';
  import { playSound } from '../../state/sound/sounds.svelte';
  import { trackAt } from '../../state/sound/tracks';
  import Button from '../../ui/Button.svelte';
  import Slider from '../../ui/Slider.svelte';
  import SoundButton from './SoundButton.svelte';

  const track = $derived(trackAt(preferences.track));
  const playing = $derived(preferences.music && !preferences.muted);

  function setPlaying(on: boolean): void {
    preferences.music = on;
    if (on) preferences.muted = false;
  }

  function skip(): void {
    nextTrack();
    setPlaying(true);
  }
</script>

{#snippet slider(name: string, label: string, key: 'soundVolume' | 'musicVolume', onchange?: () => void)}
  <span>{name}</span>
  <Slider
    max={1}
    step={0.05}
    {label}
    text={preferences[key].toLocaleString(language.current, { style: 'percent' })}
    bind:value={preferences[key]}
    {onchange}
  />
{/snippet}

<section>
  <h3>{t.sound}</h3>
  <div class="volumes">
    <div class="mute"><SoundButton /></div>
    {@render slider(t.effects, t.effectsVolume, 'soundVolume', () => playSound('capture'))}
    {@render slider(t.music, t.musicVolume, 'musicVolume')}
  </div>
  <div class="player">
    <span class={['disc', { playing }]}></span>
    <p aria-live="polite">
      <b lang="tr">{track.title}</b>
      {#if music.failed}{t.musicFailed}{:else}<span lang="tr">{track.form}</span>{/if}
    </p>
    <Button
      kind="gold"
      round
      icon={playing ? 'pause' : 'play'}
      aria-label={playing ? t.stopMusic : t.playMusic}
      onclick={() => setPlaying(!playing)}
    />
    <Button kind="wood" round icon="last" aria-label={t.nextTrack} onclick={skip} />
  </div>
</section>

<style>
  section {
    display: grid;
    grid-row: span 2;
    align-content: space-between;
  }
  h3 {
    color: var(--brass-light);
    font-size: var(--font-size-100);
  }
  .volumes {
    display: grid;
    grid-template-columns: auto auto 1fr;
    align-items: center;
    column-gap: 0.9rem;
    font-weight: 700;
  }
  .mute {
    grid-row: span 2;
  }
  .player {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.5rem 0.6rem 0.6rem;
    border-radius: var(--radius-well);
    background: var(--well);
  }
  .disc {
    flex: none;
    width: 3rem;
    height: 3rem;
    border-radius: 50%;
    background:
      radial-gradient(circle, var(--ivory) 2px, var(--coral) 2.5px 9px, transparent 9.5px),
      conic-gradient(
        transparent 8%,
        var(--shine-20) 14%,
        transparent 20% 58%,
        var(--shine-20) 64%,
        transparent 70%
      ),
      repeating-radial-gradient(circle, var(--night) 0 2px, var(--steel-dark) 3px);
    box-shadow: 0 0 0 1px var(--line);
    animation: spin 3s linear infinite paused;
  }
  .playing {
    animation-play-state: running;
  }
  p {
    flex: 1;
    color: var(--text-soft);
    font-size: var(--font-size-81);
    line-height: 1.3;
  }
  b {
    display: block;
    color: var(--text);
    font: 700 var(--font-size-100) / 1.2 var(--font-display);
  }
  @media (--cramped) {
    section {
      grid-template-columns: 100%;
    }
    .volumes {
      grid-template-columns: 100%;
    }
    .mute {
      grid-row: auto;
      margin-block: 0.3rem 0.6rem;
    }
    .player {
      flex-wrap: wrap;
      justify-content: center;
    }
    .disc {
      display: none;
    }
    p {
      flex-basis: 100%;
      text-align: center;
    }
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
</style>
