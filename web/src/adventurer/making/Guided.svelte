<!-- @component Making an adventurer in the book's seven steps. It is kept as a draft throughout. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { closeDrawer } from '../../drawers/open.svelte';
  import { bookEntry, bookPart } from '../../net/book.svelte';
  import { useTable } from '../../net/table';
  import type { AdventurerView, Making } from '../../protocol.gen';
  import { Draft } from '../../ui/drafts.svelte';
  import Drawer from '../../ui/Drawer.svelte';
  import Emblem from '../../ui/Emblem.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import Steps from '../../ui/Steps.svelte';
  import { capital } from '../../ui/text';
  import { draftName, replace, type Choices } from './making';
  import Motif from './Motif.svelte';
  import Origin from './Origin.svelte';
  import Packing from './Packing.svelte';

  let { who, onback }: { who: AdventurerView; onback: () => void } = $props();

  const STEPS = [
    ['Origin', 'Which path calls you?'],
    ['Growing up', 'What were you as a child?'],
    ['Failed career', 'What trade did you botch?'],
    ['Your quest', 'What draws you below?'],
    ['First delve', 'What did the dark make of you?'],
    ['Your Bonds', 'Who are the others to you?'],
    ['The market', 'What will you carry?'],
  ] as const;

  const table = useTable();
  const { id, name, emblem } = untrack(() => who);
  const draft = new Draft(draftName(id), () => ({
    step: 0,
    choices: {
      ...{ name, emblem, kin: '', talent: '', path: null, youth: null, career: null },
      ...{ motifs: ['', '', ''], quest: '', languages: '', looks: '', bonds: [], gear: [] },
    } as Choices,
  }));
  const { step, choices } = $derived(draft.value);
  const others = $derived(table.view.adventurers.filter((one) => one.id !== id));
  const kinds = $derived([
    ['', 'None yet'] as const,
    ...bookPart('bonds').map(({ id, name }) => [id, name] as const),
  ]);
  const wanting = $derived([
    [choices.name.trim(), choices.path, choices.talent, choices.kin].every(Boolean) ||
      'Pick a path, a talent and a kin',
    !!choices.youth || 'Place your 1',
    !!choices.career || 'Place your 2',
  ]);
  /** The first step that is not yet answered. */
  const reach = $derived(
    wanting.some((it) => it !== true) ? wanting.findIndex((it) => it !== true) : 6,
  );
  const command = $derived({
    type: 'make_adventurer',
    adventurer: id,
    making: {
      ...choices,
      bonds: choices.bonds.filter(({ other }) => others.some((one) => one.id === other)),
    } as Making,
  } as const);

  const bondWith = (other: string) => choices.bonds.find((it) => it.other === other)?.kind ?? '';

  function bond(other: string, kind: string) {
    const rest = choices.bonds.filter((it) => it.other !== other);
    choices.bonds = kind ? [...rest, { other, kind }] : rest;
  }

  async function finish() {
    if (await replace(table, $state.snapshot(command))) draft.discard();
  }
</script>

<Drawer title={STEPS[step]![0]} onclose={closeDrawer} tall>
  <Steps
    label="Making an adventurer"
    steps={STEPS.map(([name]) => ({ name }))}
    at={step}
    onpick={(n) => (draft.value.step = Math.min(n, reach))}
  />
  {#key step}
    <h3 class="name" {@attach (it) => it.parentElement?.scrollTo(0, 0)}>{STEPS[step]![1]}</h3>
    {#if step === 0}
      <Origin bind:choices={draft.value.choices} />
    {:else if step === 1 || step === 2 || step === 4}
      <Motif bind:choices={draft.value.choices} place={step === 4 ? 2 : step - 1} />
    {:else if step === 3}
      <label class="field">
        <span>Your quest: something that can be achieved</span>
        <textarea
          rows="3"
          dir="auto"
          placeholder="Find the well that my sister fell into"
          bind:value={draft.value.choices.quest}
          onkeydown={(event) => event.key === 'Enter' && event.preventDefault()}></textarea>
      </label>
      <label class="field">
        <span>Two languages, if your group uses them</span>
        <input
          dir="auto"
          placeholder="Vulgaris, Cant, Chivalric, Tylwyth, Vetus"
          bind:value={draft.value.choices.languages}
        />
      </label>
    {:else if step === 5}
      {#each others as other (other.id)}
        <SelectField
          label="Your Bond with {other.name}"
          options={kinds}
          value={bondWith(other.id)}
          onchange={(kind) => bond(other.id, kind)}
        />
        {#if bondWith(other.id)}
          <p class="hint">It charges when: {bookEntry('bonds', bondWith(other.id))?.rule}</p>
        {/if}
      {:else}
        <p class="muted">Nobody else has sat down yet. Add Bonds on your sheet when they do.</p>
      {/each}
    {:else}
      <Packing bind:gear={draft.value.choices.gear} {command} />
    {/if}
  {/key}
  {#snippet footer()}
    <p class="so-far">
      <Emblem picture={choices.emblem} path={choices.path} />
      <span class="grow">
        <bdi class="name">{choices.name}</bdi>
        <small class="muted">
          {[
            bookEntry('kin', choices.kin)?.name,
            choices.path && `${capital(choices.path)} 4`,
            bookEntry('talents', choices.talent)?.name,
          ]
            .filter(Boolean)
            .join(' · ')}
        </small>
      </span>
      <button class="quiet" onclick={closeDrawer}>Finish later</button>
    </p>
    <button onclick={step ? () => draft.value.step-- : onback}>Back</button>
    {#if step === 6}
      <button class="primary grow" onclick={finish}>Join the guild</button>
    {:else}
      <button class="primary grow" disabled={step >= reach} onclick={() => draft.value.step++}>
        {step < reach
          ? `Next: ${STEPS[step + 1]![0].toLowerCase().replace('bonds', 'Bonds')}`
          : wanting[reach]}
      </button>
    {/if}
  {/snippet}
</Drawer>

<style>
  h3 {
    font-size: var(--text-xl);
  }

  .so-far {
    --emblem: 2.4rem;
    display: flex;
    align-items: center;
    gap: var(--gap);
    width: 100%;
  }

  .so-far .grow {
    display: grid;
  }
</style>
