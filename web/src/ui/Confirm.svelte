<script lang="ts">
  import { asked } from './confirm.svelte';
  import { modal } from './modal';
  import Said from './Said.svelte';
</script>

{#if asked.question}
  {const { title, text, yes, danger, answer } = $derived(asked.question)}
  <dialog
    {@attach modal}
    role="alertdialog"
    aria-labelledby="question"
    aria-describedby="consequence"
    onclose={() => asked.question?.answer(false)}
  >
    <div class="plate stack">
      <h2 id="question">{title}</h2>
      <p id="consequence"><Said {text} /></p>
      <div class="row">
        <button onclick={() => answer(false)}>Cancel</button>
        <button class={danger ? 'danger' : 'primary'} onclick={() => answer(true)}>{yes}</button>
      </div>
    </div>
  </dialog>
{/if}

<style>
  dialog {
    width: 26rem;
    padding: 0;
    border: 0;
    box-shadow: var(--shadow);
    color: inherit;
  }

  dialog::backdrop {
    background: var(--veil);
  }

  .plate {
    padding: 1.4rem;
  }

  .row {
    justify-content: flex-end;
  }
</style>
