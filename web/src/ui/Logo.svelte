<!-- The name, beside two cards. -->
<span class="logo">
  <svg viewBox="0 0 60 52" aria-hidden="true">
    <g transform="rotate(-16 22 44)">
      <rect x="9" y="6" width="27" height="38" rx="3" fill="#f0e2c0" stroke="#0006" />
      <path fill="#1d2436" d="M21 15c-11 9-5 15-1 11l-2 6h6l-2-6c4 4 10-2-1-11" />
    </g>
    <g transform="rotate(13 34 44)">
      <rect x="23" y="6" width="27" height="38" rx="3" fill="#fffaf0" stroke="#0006" />
      <path fill="#d23c26" d="M36.5 35c-15-11-6-21 0-14 6-7 15 3 0 14" />
    </g>
  </svg>
  <span class="word" lang="tr">Pişti</span>
</span>

<style>
  .logo {
    display: inline-flex;
    align-items: center;
    gap: 0.1em;
    font: 700 1em/1.3 var(--font-display);
    filter: drop-shadow(0 0.05em 0 var(--walnut)) drop-shadow(0 0.08em 0.12em var(--shade-65));
  }
  svg {
    width: 1.4em;
  }
  .word {
    background: var(--lettering) text;
    color: transparent;
    letter-spacing: 0.03em;
    text-transform: uppercase;
  }
</style>
