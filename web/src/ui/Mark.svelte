<!-- A quiet dot on a button's corner: a friend request waits behind it. -->
<span class="waiting-mark"></span>

<style>
  span {
    position: absolute;
    top: 0;
    right: 0;
    width: 0.75rem;
    height: 0.75rem;
    border-radius: 50%;
    background: var(--coral);
    box-shadow: 0 0 0 2px var(--ivory);
  }
</style>
