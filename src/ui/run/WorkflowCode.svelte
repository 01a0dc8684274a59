<script lang="ts">
  import { operatorsIn } from '../../core/workflow/plan';
  import type { Workflow } from '../../core/workflow/workflow';
  import CopyButton from '../parts/CopyButton.svelte';
  import Verbatim from '../parts/Verbatim.svelte';
  import OperatorCard from './OperatorCard.svelte';

  let { workflow, title }: { workflow: Workflow; title: string } = $props();

  const names = $derived(workflow.plan ? operatorsIn(workflow.plan) : workflow.code.split(/[^\w$]+/));
  const called = $derived(workflow.operators.filter(({ name }) => names.includes(name)));
</script>

<div class="row spread">
  <h3>{title}</h3>
  <CopyButton text={workflow.code} label="Copy code" />
</div>
<Verbatim text={workflow.code} code />
{#if called.length > 0}
  <h3>The operators that it calls</h3>
  {#each called as operator (operator.id)}<OperatorCard {operator} />{/each}
{/if}
