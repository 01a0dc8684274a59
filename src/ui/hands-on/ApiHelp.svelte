<script lang="ts">
  let { of }: { of: 'workflow' | 'operator' } = $props();

  const HELP = {
    workflow: {
      'ops.Name(input, { instruction, examples })': 'Calls an operator. Both options may be left out.',
      'vote(n, work)': 'Takes the commonest answer of n samples.',
      'samples(n, work)': 'Gives n independent samples, as an array.',
      'retry(n, work, check)': 'Takes the first sample that passes the check.',
      'escalate(work, judge)': 'Calls the judge when two samples disagree.',
      'answerOf(text), hasAnswer(text)': 'The answer in a text, and whether it is marked as final.',
      'approves(text)': 'Whether a review finds nothing wrong.',
      'passesTests(text)': 'In a code task, whether it passes the public tests.',
      'env.step(text), env.history, env.done':
        'In a game: plays a command, the turns so far, and whether it is over.',
    },
    operator: {
      'ask(instruction, input)': 'The model’s reply. It also sees the problem and the memory.',
      'askForProgram(instruction, input)': 'The same, asked for as a JavaScript program.',
      'runJs(reply)': 'In a maths task, runs the program in a reply.',
      'runTests(reply)': 'In a code task, adds a report of the public tests.',
      'testsOf(text)': 'In a code task, gives { passed, report }.',
      'inputs, picked(reply, inputs)':
        'The parts of an input that was an array, and the one that a reply picks by its letter.',
    },
  };
</script>

<details class="note">
  <summary>What {of === 'workflow' ? 'a workflow' : 'an operator'} can call</summary>
  <p>Name each in the function’s second parameter, and await what it gives.</p>
  <dl>
    {#each Object.entries(HELP[of]) as [call, meaning] (call)}
      <dt><code>{call}</code></dt>
      <dd>{meaning}</dd>
    {/each}
  </dl>
</details>

<style>
  dl {
    display: grid;
    gap: 0.15rem 1rem;
    margin-top: 0.4rem;
  }

  code {
    color: var(--ink);
    font: 0.8125rem var(--mono);
  }

  @media (min-width: 48rem) {
    dl {
      grid-template-columns: auto 1fr;
    }
  }
</style>
