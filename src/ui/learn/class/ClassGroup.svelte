<script lang="ts">
  import { mean } from '../../../core/statistics';
  import { plural } from '../../../core/words';
  import Notice from '../../parts/Notice.svelte';
  import { formatPercent } from '../../wording/format';
  import { cautionsOn, type Entry } from './class-results';
  import ClassPlot from './ClassPlot.svelte';

  let { entries, onremove }: { entries: readonly Entry[]; onremove: (entry: Entry) => void } = $props();

  const counted = $derived(entries.filter(({ repeats }) => repeats === undefined));
  const average = (score: 'search' | 'test' | 'cot'): string =>
    formatPercent(mean(counted.map((one) => one[score])));
</script>

<div class="panel stack">
  <div>
    <h2>{entries[0]?.kind.title}</h2>
    <p class="note">{entries[0]?.kind.details}</p>
  </div>
  <p>
    Over {plural(counted.length, 'run')}, the winners averaged <strong>{average('search')}</strong> in the
    search and <strong>{average('test')}</strong> in the test, where step-by-step prompting averaged
    <strong>{average('cot')}</strong>.
  </p>
  <ClassPlot results={counted} />
  {#each cautionsOn(counted) as caution (caution)}<Notice kind="caution"><p>{caution}</p></Notice>{/each}
  <ul class="flush">
    {#each entries as entry (entry.place)}
      <li class="row spread">
        <span>
          {entry.label}
          <span class="note">Search {formatPercent(entry.search)}, test {formatPercent(entry.test)}.</span>
          {#if entry.repeats !== undefined}
            <span class="wrong">It is the same run as {entry.repeats}, so it is not counted again.</span>
          {/if}
        </span>
        <button
          type="button"
          class="compact"
          aria-label="Remove {entry.label}"
          onclick={() => onremove(entry)}
        >
          Remove
        </button>
      </li>
    {/each}
  </ul>
</div>

<style>
  li {
    flex-wrap: nowrap;
    padding-block: 0.25rem;
    border-top: 1px solid var(--rule);
    overflow-wrap: anywhere;
  }

  button {
    flex: none;
  }
</style>
