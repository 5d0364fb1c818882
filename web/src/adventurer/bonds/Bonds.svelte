<script lang="ts">
  import { bookPart } from '../../net/book.svelte';
  import { useTable } from '../../net/table';
  import type { BondView } from '../../protocol.gen';
  import SelectField from '../../ui/SelectField.svelte';
  import { useSheet } from '../sheet';
  import BondRow from './BondRow.svelte';

  const table = useTable();
  const sheet = useSheet();
  const { who, mine, editing } = $derived(sheet);
  const charged = $derived(who.bonds.filter((bond) => bond.charged).length);
  /** Each guild-mate, and anyone else with whom there is a Bond. */
  const partners = $derived([
    ...table.view.adventurers
      .filter(({ id }) => id !== who.id)
      .map(({ id, name }) => ({
        other: id,
        name,
        bond: who.bonds.find(({ adventurer }) => adventurer === id),
      })),
    ...who.bonds
      .filter(({ adventurer }) => !adventurer)
      .map((bond) => ({ other: null, name: bond.name, bond })),
  ]);

  function kinds(bond?: BondView) {
    const names = Object.fromEntries(bookPart('bonds').map(({ id, name }) => [id, name]));
    return Object.entries({ '': 'None', ...names, ...(bond && { [bond.kind]: bond.kind_name }) });
  }

  function declare({ other, name, bond }: (typeof partners)[number], kind: string) {
    if (kind) return sheet.send({ type: 'set_bond', kind, ...(other ? { other } : { name }) });
    return bond && sheet.send({ type: 'remove_bond', bond: bond.id });
  }
</script>

<div class="part">
  <div class="heading">
    <h3 class="ruled">Bonds</h3>
    {#if who.bonds.length}<span class="hint">
        {charged || !mine ? `${charged} charged` : 'tap a flame to charge'}
      </span>{/if}
  </div>
  {#if editing}
    {#each partners as partner (partner.other ?? partner.bond?.id)}
      <SelectField
        label="Bond with {partner.name}"
        options={kinds(partner.bond)}
        value={partner.bond?.kind ?? ''}
        onchange={(kind) => declare(partner, kind)}
      />
      {#if partner.bond?.rule}<p class="hint">{partner.bond.rule}</p>{/if}
    {:else}
      <p class="hint">Bonds are with guild-mates, once they have sat down.</p>
    {/each}
  {:else}
    <ul>
      {#each who.bonds as bond (bond.id)}
        <BondRow
          {bond}
          oncharge={mine
            ? (on) => sheet.send({ type: 'charge_bond', bond: bond.id, charged: on })
            : undefined}
        />
      {:else}
        <li class="hint">
          None declared. {#if mine}Pick them under Edit: a charged Bond heals in Camp.{/if}
        </li>
      {/each}
    </ul>
  {/if}
</div>
