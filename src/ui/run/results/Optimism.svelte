<script lang="ts">
  import type { Run } from '../../../core/run/run';
  import type { Round, RunView } from '../../../core/run/view';
  import { formatPercent, formatScore } from '../../format';

  let { run, view, winner }: { run: Run; view: RunView; winner: Round } = $props();

  const evaluation = $derived(winner.evaluation);
</script>

<p class="note">
  {#if evaluation}
    In the search #{winner.round} scored {formatScore(evaluation.score, evaluation.problems)}
    ({formatPercent(evaluation.score)}). That validation score is optimistic: a winner is picked partly for
    being lucky.
  {/if}
  Each lead is a paired difference on the same {view.tested} problems, with p from an exact sign test. Scorer:
  {run.settings.scorer}.
</p>
