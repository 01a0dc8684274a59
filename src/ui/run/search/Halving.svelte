<script lang="ts">
  import { meanScore } from '../../../core/log/scores';
  import { rolloutsOf, type Candidate, type RunView } from '../../../core/log/view';
  import { stageEnds } from '../../../core/search/halving-rules';
  import type { RunSettings } from '../../../core/settings/settings';
  import { formatScore } from '../../wording/format';

  interface Props {
    settings: RunSettings;
    view: RunView;
    selected: number;
    onselect: (id: number) => void;
  }
  let { settings, view, selected, onselect }: Props = $props();

  const ends = $derived(stageEnds(settings.validationSize, settings.racing));
  const arms = $derived(view.candidates.filter(({ id, arm }) => id === 0 || arm));

  function cellOf({ id, evaluation }: Candidate, stage: number): string {
    const [begin = 0, end = 0] = [ends[stage - 1], ends[stage]];
    const done = rolloutsOf(view, 'search', id).filter(({ problem }) => problem < end);
    if (done.length === end * settings.passes) return formatScore(meanScore(done), end);
    if (evaluation) return evaluation.problems === begin ? 'out' : '';
    return done.length > begin * settings.passes ? '…' : '';
  }
</script>

<h2 class="minor" id="halving">Ways to one answer</h2>
<p class="note">
  All start on a few problems, and the better half go on to twice as many. So does any that is only one
  problem behind, and the best of each kind may stay to be combined.
</p>
<table aria-labelledby="halving">
  <thead>
    <tr>
      <th scope="col">Way</th>
      {#each ends as end (end)}<th scope="col">After {end}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each arms as arm (arm.id)}
      <tr
        class={{
          out: arm.evaluation && arm.evaluation.problems < settings.validationSize,
          selected: arm.id === selected,
        }}
      >
        <th scope="row">
          <button type="button" aria-pressed={arm.id === selected} onclick={() => onselect(arm.id)}>
            <strong>#{arm.id}</strong>
            {arm.proposal?.change}
          </button>
        </th>
        {#each ends as end, stage (end)}<td>{cellOf(arm, stage)}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    font-size: 0.875rem;
  }

  th,
  td {
    padding: 0 0.4rem;
  }

  td,
  thead th + th {
    text-align: right;
    white-space: nowrap;
  }

  button {
    display: block;
    width: 100%;
    min-height: 1.75rem;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    font-weight: 400;
    text-align: left;
    white-space: normal;
  }

  .out {
    color: var(--muted);
  }

  .selected {
    background: var(--selected);
  }
</style>
