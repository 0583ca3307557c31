<!-- The ring of tulips printed on the felt. A picture, since the lobby would lay out its shapes once for each table. -->
<span></span>

<style>
  span {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    background: url('./rosette.svg') center / 100%;
    opacity: 0.28;
  }
</style>
