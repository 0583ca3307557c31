<!-- The operator's contact. It is a link only if it is plainly an e-mail or a web address. -->
<script lang="ts">
  const { contact }: { contact: string } = $props();

  const href = $derived.by(() => {
    if (/^https?:\/\/[^\s@]+$/i.test(contact)) return contact;
    if (/^[\w.+-]+@[\w-]+(\.[\w-]+)+$/.test(contact)) return `mailto:${contact}`;
  });
</script>

<bdi>
  {#if href}<a {href} rel="noreferrer">{contact}</a>{:else}{contact}{/if}
</bdi>

<style>
  bdi {
    display: block;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  a {
    display: inline-block;
    padding-block: 0.7rem;
  }
</style>
