<script lang="ts">
  import { untrack } from 'svelte';
  import { endpointOf, runsInBrowser } from '../../core/run/model-choice';
  import type { Report } from '../../experiments/report';
  import { modelsIn, type ExperimentCaps } from '../../experiments/spec';
  import { CAP_NAMES } from '../../experiments/usage';
  import { CAP_LABELS, idOfChoice, placeOf } from '../names';
  import { getPage } from '../page';
  import Fold from '../parts/Fold.svelte';
  import KeyField from '../parts/KeyField.svelte';
  import Notice from '../parts/Notice.svelte';
  import NumberField from '../parts/NumberField.svelte';
  import GgufAgain from '../run/GgufAgain.svelte';
  import { withNumber } from './draft';

  /** Why an experiment is not going, where its calls will go, and what it needs from the user to go on. */
  interface Props {
    report: Report;
    /** Only those that the user has changed. */
    caps: ExperimentCaps;
    onsubmit: () => void;
  }
  let { report, caps = $bindable(), onsubmit }: Props = $props();

  const { keys } = getPage();
  // An experiment's models never change.
  const { spec, reason } = untrack(() => report);
  const choices = [...new Map(modelsIn(spec).map((choice) => [idOfChoice(choice), choice])).values()];
  const providers = new Map(
    choices.flatMap((one) => (runsInBrowser(one) ? [] : [[endpointOf(one), one] as const])),
  );
  const files = choices.flatMap((one) =>
    one.kind === 'wllama' && one.url.startsWith('local:') ? [one] : [],
  );
  const needed =
    /\b(key|file)\b/i.test(reason ?? '') ||
    [...providers].some(([endpoint, { kind }]) => kind !== 'openai-compatible' && !keys.entry(endpoint).key);
  const places = choices.map((one) => {
    const weights = one.kind === 'wllama' && !files.includes(one) ? `, with weights from ${one.url}` : '';
    return `${one.name} on ${placeOf(one)}${weights}`;
  });
  const capped = $derived(CAP_NAMES.filter((name) => report.spec.caps[name] !== undefined));

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onsubmit();
  }
</script>

<Notice kind={report.reason ? 'caution' : 'info'}>
  <p><strong>{report.reason ?? 'No model has been called yet.'}</strong></p>
  <p>{report.status === 'planned' ? 'Start' : 'Resume'} will call {places.join('; ')}.</p>
  {#if capped.length + providers.size + files.length > 0}
    <form class="stack" novalidate onsubmit={submit}>
      {#if capped.length > 0}
        <div class="fields">
          {#each capped as name (name)}
            <NumberField
              label={CAP_LABELS[name]}
              placeholder="now {report.spec.caps[name]}"
              value={caps[name]}
              onchange={(cap) => (caps = withNumber(caps, name, cap))}
            />
          {/each}
        </div>
      {/if}
      {#if providers.size + files.length > 0}
        <Fold title={files.length > 0 ? 'Keys and model files' : 'API key'} open={needed}>
          <div class="fields" style:--field="20rem">
            {#each providers as [endpoint, choice] (endpoint)}<KeyField {choice} />{/each}
            {#each files as file (file)}<GgufAgain {file} />{/each}
          </div>
        </Fold>
      {/if}
      <!-- Lets Enter in a field go on. -->
      <button hidden>Go on</button>
    </form>
  {/if}
</Notice>

<style>
  p {
    overflow-wrap: anywhere;
  }

  strong {
    font-weight: 550;
  }

  [hidden] {
    display: none;
  }
</style>
