<!-- @component The City Actions, for the GM and the TV to read while the players choose. -->
<script lang="ts">
  import { bookPart, type BookEntry } from '../net/book.svelte';
  import Picture from '../ui/Picture.svelte';

  const actions = $derived(bookPart<BookEntry & { picture: string }>('city-actions'));
</script>

<ul class="columns" aria-label="What can be done in the City">
  {#each actions as { id, name, picture, rule } (id)}
    <li>
      <Picture name={picture} />
      <div>
        <p class="name">{name}</p>
        <p class="hint">{rule}</p>
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    --column: 13.5rem;
    --icon: 1.7rem;
    gap: var(--gap);
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--gap);
    padding-inline: var(--gap);
  }

  .name {
    font-size: 1.2rem;
  }
</style>
