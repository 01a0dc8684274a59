<script lang="ts">
  import type { Run } from '../../../core/run/run';
  import type { RunView } from '../../../core/run/view';
  import { plural } from '../../format';
  import Notice from '../../parts/Notice.svelte';
  import OperatorCard from '../OperatorCard.svelte';
  import Funnel from './Funnel.svelte';
  import Reflections from './Reflections.svelte';

  let { run, view }: { run: Run; view: RunView } = $props();
</script>

<div class="columns">
  <section class="panel stack">
    <h2>{view.operators?.length ? `${plural(view.operators.length, 'operator')} kept` : 'Operators'}</h2>
    <p class="note">
      An operator is a named, reusable step: one model call, and sometimes a tool. None is predefined. The
      search builds its workflows from these.
    </p>
    {#if view.operators === null}
      <p class="empty note">
        {view.searchEnded
          ? 'The search was ended before extraction had finished.'
          : 'They will appear here when extraction ends.'}
      </p>
    {:else}
      {#each view.operators as operator (operator.id)}
        <div class="operator"><OperatorCard {operator} open /></div>
      {:else}
        <Notice kind="caution">
          <p>
            Extraction ended with no usable operator, so the search has only the starting step, Solve, to
            build on. A larger model for the extractor, under Advanced, would do better.
          </p>
        </Notice>
      {/each}
    {/if}
  </section>
  <section class="panel stack">
    <h2>How they were extracted</h2>
    <Funnel runId={run.id} {view} />
    <Reflections drafts={view.drafts} />
  </section>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr));
    gap: 1rem;
    align-items: start;
  }

  .operator {
    padding-top: 0.65rem;
    border-top: 1px solid var(--rule);
  }
</style>
