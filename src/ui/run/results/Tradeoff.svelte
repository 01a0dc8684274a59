<script lang="ts">
  import type { Result } from '../../../core/run/result';
  import type { RunSettings } from '../../../core/run/settings';
  import type { RunView } from '../../../core/run/view';
  import ParetoChart from '../../charts/ParetoChart.svelte';
  import { formatTokens } from '../../format';
  import Switch from '../../parts/Switch.svelte';
  import { inDollars, inTokens, searchPoints, testPoints } from './standings';

  let { settings, view, result }: { settings: RunSettings; view: RunView; result: Result } = $props();

  const SPLITS = [
    { value: 'test', title: 'Test' },
    { value: 'search', title: 'Search' },
  ];
  const UNITS = [
    { value: 'tokens', title: 'Tokens' },
    { value: 'money', title: 'Money' },
  ];
  let split = $state.raw('test');
  let unit = $state.raw('tokens');
  const priced = $derived(inDollars(settings));
  const measure = $derived((unit === 'money' && priced) || inTokens);
</script>

<ParetoChart
  title="{split === 'test' ? 'Accuracy' : 'Search score'} against {unit}"
  points={split === 'test' ? testPoints(result, measure) : searchPoints(view, measure)}
  costTitle={unit === 'money' ? 'Dollars for 1,000 problems' : 'Tokens a problem'}
  formatCost={unit === 'money' ? (dollars) => `$${Number(dollars.toPrecision(3))}` : formatTokens}
>
  {#snippet tools()}
    <Switch quiet label="Scores from" options={SPLITS} bind:value={split} />
    {#if priced}<Switch quiet label="Cost in" options={UNITS} bind:value={unit} />{/if}
  {/snippet}
</ParetoChart>
