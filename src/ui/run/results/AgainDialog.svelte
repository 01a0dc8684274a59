<script lang="ts">
  import { untrack } from 'svelte';
  import type { Run } from '../../../core/log/run';
  import type { Again, AgainChanges } from '../../../core/methods/again';
  import { isOwnTask } from '../../../tasks/own/id';
  import Calling from '../../calling/Calling.svelte';
  import Failure from '../../parts/Failure.svelte';
  import FileButton from '../../parts/FileButton.svelte';
  import LoadingBar from '../../parts/LoadingBar.svelte';
  import Modal from '../../parts/Modal.svelte';
  import Notice from '../../parts/Notice.svelte';
  import SelectField from '../../parts/SelectField.svelte';
  import Tick from '../../parts/Tick.svelte';
  import { choiceOf } from '../../setup/form/choice';
  import { Setup } from '../../setup/form/setup.svelte';
  import ModelPicker from '../../setup/model/ModelPicker.svelte';
  import { Attempt } from '../../state/attempt.svelte';
  import { taskName } from '../../state/names';
  import { knownTask, ownTasks } from '../../state/own-tasks.svelte';
  import { getPage } from '../../state/page';
  import { linkToRun } from '../../state/route';

  let { run, what, onclose }: { run: Run; what: Again; onclose: () => void } = $props();

  const page = getPage();
  const { service, keys } = page;
  const setup = new Setup(page);
  const [reading, starting] = [new Attempt(), new Attempt()];
  let model = $state.raw(setup.draft.model);
  let otherModel = $state.raw(false);
  let task = $state.raw(untrack(() => run.settings.task));
  /** Set once a file has been read, all of whose rows are to be tested. */
  let fresh = $state.raw<{ id: string; testSize: number; warnings: string[] }>();
  const tasks = $derived(
    [...new Set([run.settings.task, ...ownTasks().map(({ id }) => id)])].map((value) => ({
      value,
      title: taskName(value),
    })),
  );

  async function read(file: File): Promise<void> {
    const { id, sizes, warnings } = await service.importTest(run.settings.task, file);
    await setup.library.refresh();
    [task, fresh] = [id, { id, testSize: sizes.test, warnings }];
  }

  async function start(): Promise<void> {
    const choice = otherModel ? choiceOf(model, setup.offers) : undefined;
    const [fault] = choice ? Object.values(setup.faultsOf(choice)) : [];
    if (fault) throw new Error(fault);
    const changes: AgainChanges = {
      task,
      ...(choice && { model: choice }),
      ...(fresh?.id === task && { testSize: fresh.testSize }),
    };
    const settings = await service.again(run.id, what, changes);
    location.hash = linkToRun(await service.start(settings, keys.all(), { heldToForecast: true }));
  }
</script>

<Modal title={what === 'retest' ? 'Test the winner again' : 'Search on from the winner'} {onclose} wide>
  <p>
    {what === 'retest'
      ? 'A new run tests the same workflow. On the same rows, each answer is paired with the one in this run.'
      : 'A new run starts from this winner, with the same operators and sizes, and tests it beside whatever it finds.'}
  </p>
  {#if isOwnTask(run.settings.task)}
    <div class="fields" style:--field="20rem">
      <SelectField label="Rows" options={tasks} value={task} onchange={(id) => (task = id)} />
    </div>
    {#if knownTask(run.settings.task)}
      <p>
        <FileButton
          label="Choose new rows, all of them to test on"
          onpick={([file]) => reading.run(() => read(file))}
        />
      </p>
    {/if}
    <Failure of={reading} />
    {#if fresh?.warnings[0]}
      <Notice kind="caution">
        {#each fresh.warnings as warning (warning)}<p>{warning}</p>{/each}
      </Notice>
    {/if}
  {/if}
  <Tick label="Use another model than {run.settings.model.name}" bind:checked={otherModel} />
  {#if otherModel}<ModelPicker {setup} {model} onchange={(chosen) => (model = chosen)} />{:else}<Calling
      {run}
    />{/if}
  <p>
    <button
      type="button"
      class="primary"
      aria-disabled={starting.busy || reading.busy}
      onclick={() => !reading.busy && starting.run(start)}
    >
      Start the new run
    </button>
  </p>
  {#if starting.busy}<LoadingBar waiting="Starting the run" />{/if}
  <Failure of={starting} />
</Modal>
