<svg viewBox="0 0 48 56" aria-hidden="true">
  <ellipse cx="25" cy="47" rx="22" ry="8" fill="#0005" />
  <ellipse cx="24" cy="44" rx="22" ry="8.5" fill="#fbf3df" />
  <ellipse
    cx="24"
    cy="44"
    rx="19"
    ry="6.5"
    fill="none"
    stroke="#cf3a26"
    stroke-width="3.5"
    stroke-dasharray="6 5"
  />
  <ellipse cx="24" cy="44" rx="11" ry="3.5" fill="#d9c79b" />
  <path d="M26 30L35 2" stroke="#e9e4d8" stroke-width="1.6" stroke-linecap="round" />
  <path d="M13 9c0 8 4 11 4 16s-4 8-3 14c1 8 19 8 20 0 1-6-3-9-3-14s4-8 4-16z" fill="#ffffff55" />
  <path
    d="M14.5 15c1 4 3.5 6 3.5 10 0 5-4 8-3 13 1 6 17 6 18 0 1-5-3-8-3-13 0-4 2.5-6 3.5-10z"
    fill="#a8260c"
  />
  <path d="M24 24c3 5 7 9 6 14-2 4-9 4-11 1 4-3 5-9 5-15" fill="#e2621b" />
  <ellipse cx="24" cy="15" rx="9.5" ry="2.8" fill="#d9571a" />
  <ellipse cx="24" cy="9" rx="11" ry="3.2" fill="#fff2" stroke="#f3d27f" stroke-width="1.2" />
  <path
    d="M16 13c1 5 4 8 4 12s-3 7-3 11"
    fill="none"
    stroke="#fffa"
    stroke-width="1.3"
    stroke-linecap="round"
  />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }
</style>
