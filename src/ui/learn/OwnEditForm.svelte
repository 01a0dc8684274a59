<script lang="ts">
  import { archiveOf, ranked } from '../../core/log/archive';
  import Choices from '../parts/Choices.svelte';
  import Failure from '../parts/Failure.svelte';
  import LoadingBar from '../parts/LoadingBar.svelte';
  import SelectField from '../parts/SelectField.svelte';
  import TextField from '../parts/TextField.svelte';
  import Diagram from '../run/candidate/Diagram.svelte';
  import { choiceOf, idOfOffer, offerOf } from '../setup/form/choice';
  import type { Setup } from '../setup/form/setup.svelte';
  import ModelPicker from '../setup/model/ModelPicker.svelte';
  import { Attempt } from '../state/attempt.svelte';
  import { getPage } from '../state/page';
  import { CONTINUE_LINK, linkToRun } from '../state/route';
  import { formatBytes, formatScore } from '../wording/format';
  import { continuationOf, continueRecording, ownEdits, type OwnEdit } from './lessons/continuation';
  import type { Recording } from './lessons/recording';

  let { recording, setup }: { recording: Recording; setup: Setup } = $props();

  const page = getPage();
  const starting = new Attempt();
  const parents = $derived(ranked(archiveOf(recording.view)));
  let parent = $derived(parents[0]);
  let text = $state.raw('');
  let title = $state.raw('');
  const edits = $derived(parent ? ownEdits(recording, parent, text.trim()) : []);
  const edit = $derived(edits.find((one) => one.title === title) ?? edits[0]);

  const offer = $derived(offerOf(setup.draft.model, setup.offers));

  async function start(edit: OwnEdit): Promise<void> {
    if (edit.needsText && !text.trim()) throw new Error('Write your instruction, or choose another edit.');
    await setup.probed;
    setup.tried = true;
    const model = choiceOf(setup.draft.model, setup.offers);
    const faults = Object.values(setup.faultsOf(model));
    if (faults.length > 0) throw new Error(faults.join(' '));
    if (!setup.checks.of(model)) await setup.check(model);
    const id = await continueRecording(page.service, continuationOf(recording, model), edit, page.keys.all());
    if (location.hash.startsWith(CONTINUE_LINK)) location.hash = linkToRun(id);
    else page.announce('Your edit is being scored. It is in the list of runs.');
  }
</script>

<p class="intro">
  Your edit joins a copy of the recorded tree. The earlier rounds are not run again: your model is checked,
  scores your edit on {recording.run.settings.validationSize} problems, and pauses.
</p>
<div class="columns">
  <section class="panel stack">
    <h2><span class="numeral">1</span> Edit</h2>
    <SelectField
      label="Parent"
      options={parents.map((one) => ({
        value: one,
        title: `#${one.id}, ${formatScore(one.score, one.problems)}: ${one.change}`,
      }))}
      value={parent}
      onchange={(picked) => (parent = picked)}
    />
    <Choices
      label="Edit"
      layout="list"
      options={edits.map((one) => ({ value: one.title, title: one.title }))}
      value={edit?.title ?? ''}
      onchange={(picked) => (title = picked)}
    />
    {#if edit?.needsText}
      <TextField
        label="Your instruction"
        hint="Advice for any problem, not the answer to one."
        value={text}
        onchange={(typed) => (text = typed)}
      />
    {/if}
    {#if edit}
      <Diagram runId={recording.run.id} workflow={edit.workflow} before={parent?.workflow} />
      <p>
        <button
          type="button"
          class="primary"
          aria-disabled={starting.busy}
          onclick={() => starting.run(() => start(edit))}
        >
          Score my edit
        </button>
      </p>
    {/if}
    {#if starting.busy}
      <LoadingBar waiting="Checking the model" oncancel={() => page.service.cancelLoading()} />
    {:else if offer && !setup.downloaded.includes(idOfOffer(offer))}
      <p class="note">This downloads {offer.title} ({formatBytes(offer.downloadMb * 1e6)}), once.</p>
    {/if}
    <Failure of={starting} />
    <p class="note">
      The recorded scores are {recording.provenance.model}’s. With another model, a higher score may be the
      model’s doing and not your edit’s.
    </p>
  </section>
  <section class="panel stack">
    <h2><span class="numeral">2</span> Model</h2>
    <ModelPicker {setup} model={setup.draft.model} onchange={(model) => setup.edit({ model })} />
  </section>
</div>

<style>
  @container (min-width: 58rem) {
    .columns {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    }
  }
</style>
