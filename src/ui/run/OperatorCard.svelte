<script lang="ts">
  import type { Operator } from '../../core/operators/operator';
  import Verbatim from '../parts/Verbatim.svelte';

  let { operator, open = false }: { operator: Operator; open?: boolean } = $props();
</script>

<div class="stack">
  <p class="row">
    <strong>{operator.name}</strong>
    {#if operator.tool}<span class="tag">Runs JavaScript</span>{/if}
  </p>
  <p>{operator.instruction}</p>
  <details {open}>
    <summary class="note">Code</summary>
    <Verbatim text={operator.code} code />
  </details>
</div>

<style>
  div {
    --tone: var(--teal);
    gap: 0.15rem;
    font-size: 0.9375rem;
    overflow-wrap: anywhere;
  }
</style>
