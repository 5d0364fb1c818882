<!-- @component An enemy from the bestiary in one tap, or typed over a threat template. -->
<script lang="ts">
  import { useTable } from '../../net/table';
  import type { EnemySheet } from '../../protocol.gen';
  import { Draft } from '../../ui/drafts.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { denizens } from '../../table/denizens/book';
  import { mixIn } from './abilities';
  import { figures, type FullEnemy } from './enemy';
  import EnemyDetails from './EnemyDetails.svelte';
  import EnemyVitals from './EnemyVitals.svelte';

  /** If `onpick` gives false, what was typed stays. */
  let { onpick }: { onpick: (sheet: EnemySheet) => unknown } = $props();

  const table = useTable();
  const { bestiary } = table.rulebook;
  const templates = bestiary.filter(({ theme }) => !theme).map(({ sheet }) => sheet as FullEnemy);

  let search = $state('');
  const matches = (sheet: EnemySheet, theme = '') =>
    `${sheet.name} ${theme} ${sheet.threat}`.toLowerCase().includes(search.trim().toLowerCase());
  const filed = ({ name }: EnemySheet) => name.replace(/^The /, '');
  const own = $derived(table.view.gm!.creatures.filter(({ sheet }) => matches(sheet)));
  const found = $derived(
    bestiary
      .filter(({ theme, sheet }) => theme && matches(sheet, theme))
      .sort((a, b) => filed(a.sheet).localeCompare(filed(b.sheet))),
  );
  const themes = $derived(denizens().filter(({ kind }) => kind === 'theme'));

  const draft = new Draft('enemy', () => ({ ...templates[0]!, name: '', denizen: '' }));
  const sheet = $derived(draft.value);
  const onpatch = (patch: Partial<FullEnemy>) => (draft.value = { ...sheet, ...patch });

  function useTemplate(template: FullEnemy) {
    const { threat, swords, pentacles, cups, wands, health, defense, pools, tough } = template;
    onpatch({ threat, swords, pentacles, cups, wands, health, defense, pools, tough });
    onpatch(mixIn(sheet, 'threat', template.denizen));
  }

  function useTheme(id: string) {
    const denizen = id === sheet.denizen ? '' : id;
    onpatch({ denizen, ...mixIn(sheet, 'theme', denizen) });
  }

  /** Picks the enemy that has been typed, if there is one. */
  export async function pickTyped() {
    if (sheet.name && (await onpick($state.snapshot(sheet))) !== false) draft.discard();
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void pickTyped();
  }
</script>

<div class="columns">
  <form class="stack" onsubmit={submit}>
    <h3 class="ruled">Your own</h3>
    <div class="row name-line">
      <label class="field grow">
        <span>Name</span>
        <input
          bind:value={draft.value.name}
          required
          autocomplete="off"
          placeholder="Goblins"
          dir="auto"
        />
      </label>
      <button class="primary">Add</button>
    </div>
    <div class="row" role="group" aria-label="Threat template">
      <span class="hint" aria-hidden="true">Threat</span>
      {#each templates as template (template.threat)}
        <button
          type="button"
          class="template"
          aria-pressed={sheet.threat === template.threat}
          onclick={() => useTemplate(template)}
        >
          {template.name}
        </button>
      {/each}
    </div>
    <div class="row" role="group" aria-label="Theme">
      <span class="hint" aria-hidden="true">Theme</span>
      {#each themes as { id, name } (id)}
        <button
          type="button"
          class="template"
          aria-pressed={sheet.denizen === id}
          onclick={() => useTheme(id)}
        >
          {name}
        </button>
      {/each}
    </div>
    <EnemyVitals {sheet} {onpatch} />
    <details>
      <summary>Attributes, dooms and notes</summary>
      <EnemyDetails {sheet} {onpatch} />
    </details>
  </form>

  <section class="stack">
    <h3 class="ruled">From the bestiary</h3>
    <label class="field">
      <span>Search the bestiary</span>
      <input type="search" bind:value={search} placeholder="Ogre, undead, elite…" />
    </label>
    <ul>
      {#each own as { id, sheet } (id)}
        <li class="own">
          <button class="quiet" onclick={() => onpick(sheet)}>
            <bdi class="name">{sheet.name}</bdi>
            <span class="hint">Yours · {figures(sheet)}</span>
          </button>
          <button class="quiet" aria-label="Change {sheet.name}" onclick={() => onpatch(sheet)}>
            <Icon name="quill-ink" />
          </button>
          <button
            class="quiet"
            aria-label="Delete {sheet.name}"
            onclick={() => table.link.send({ type: 'delete_creature', id })}
          >
            <Icon name="close" />
          </button>
        </li>
      {/each}
      {#each found as denizen (denizen.id)}
        <li>
          <button class="quiet" onclick={() => onpick(denizen.sheet)}>
            <span class="name">{denizen.sheet.name}</span>
            <span class="hint">{figures(denizen.sheet)}</span>
          </button>
        </li>
      {:else}
        {#if !own.length}<li class="muted">Nothing of that name lurks in the bestiary.</li>{/if}
      {/each}
    </ul>
  </section>
</div>

<style>
  .columns {
    --column: 18rem;
    gap: var(--gap-l) 1.5rem;
  }

  /* Add stays in sight, however far down the details go. */
  .name-line {
    position: sticky;
    top: calc(-1 * var(--gap-l));
    z-index: 1;
    align-items: end;
    padding-block: var(--gap-s);
    margin-block: calc(-1 * var(--gap-s));
    background: var(--grain) var(--surface);
  }

  .template {
    font-size: var(--text-s);
  }

  ul {
    height: max(14rem, 100dvh - 19rem);
    overflow-y: auto;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  .own {
    display: flex;
  }

  li button:first-child {
    justify-content: space-between;
    width: 100%;
    padding-inline: var(--gap-s);
    text-align: left;
    outline-offset: -2px;
  }

  .name {
    font-size: 1.15rem;
  }

  .hint {
    white-space: nowrap;
  }
</style>
