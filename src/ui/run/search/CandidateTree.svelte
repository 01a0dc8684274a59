<script lang="ts">
  import type { Run } from '../../../core/run/run';
  import { rolloutsOf, type RunView } from '../../../core/run/view';
  import { arrowKeys } from '../arrow-keys';
  import { treeOf } from '../tree';
  import CandidateRow from './CandidateRow.svelte';

  interface Props {
    run: Run;
    view: RunView;
    leader: number | undefined;
    selected: number;
    onselect: (id: number) => void;
    /** The selected candidate was pressed, rather than passed with an arrow key. */
    onopen: () => void;
  }
  let { run, view, leader, selected, onselect, onopen }: Props = $props();

  const rounds = $derived(view.rounds);
  const tree = $derived(treeOf(rounds));
</script>

<table {@attach arrowKeys}>
  <thead>
    <tr>
      <th scope="col">Candidate and its change</th>
      <th scope="col" class="number">Score</th>
      <th scope="col" class="tokens">Tokens a problem</th>
    </tr>
  </thead>
  <tbody>
    {#each tree as { round, depth } (round.round)}
      <CandidateRow
        {round}
        {depth}
        rollouts={rolloutsOf(view, 'search', round.round)}
        size={run.settings.validationSize}
        live={run.status === 'running' && !view.searchEnded}
        honour={round.round === leader ? (view.chosen ? 'Winner' : 'Leader') : null}
        selected={round.round === selected}
        onselect={() => onselect(round.round)}
        {onopen}
      />
    {/each}
  </tbody>
</table>

<style>
  th {
    padding-top: 0;
  }

  .tokens {
    width: 4.75rem;
    text-align: right;
  }

  /* The candidate's own panel gives its tokens too. */
  @media (max-width: 34rem) {
    table :global(:is(th, td):last-child) {
      display: none;
    }
  }
</style>
