<script lang="ts">
  import { operatorsOf } from '../../core/methods/catalogue';
  import type { Caps } from '../../core/settings/settings';
  import { isLarge } from '../../core/settings/defaults';
  import StartFromField from '../hands-on/StartFromField.svelte';
  import Notice from '../parts/Notice.svelte';
  import NumberField from '../parts/NumberField.svelte';
  import { CAP_LABELS, modelsOf } from '../state/names';
  import type { Setup } from './form/setup.svelte';
  import MethodFields from './MethodFields.svelte';
  import PriceFields from './model/PriceFields.svelte';
  import RoleModel from './model/RoleModel.svelte';
  import SearchFields from './SearchFields.svelte';
  import ToolFields from './ToolFields.svelte';

  let { setup }: { setup: Setup } = $props();

  const CAPS = Object.keys(CAP_LABELS) as (keyof Caps)[];
  const draft = $derived(setup.draft);
  const roles = $derived(
    (['optimizer', 'extractor', 'fallback', 'judge'] as const).filter(
      (role) => role !== 'judge' || setup.task.judged,
    ),
  );
  const changed = $derived(
    [
      ...Object.values(draft.advanced),
      ...Object.values(draft.caps),
      draft.optimizer,
      draft.extractor,
      draft.fallback,
      draft.judge,
      draft.myTools?.[0],
      draft.startFrom,
      draft.method.method === 'a2flow' ? draft.method.ablation : draft.method.method,
    ].filter((value) => value !== undefined).length,
  );

  const suggestsReflection = $derived.by(() => {
    const { method, preset, model, optimizer } = setup.plan.full;
    return (
      method === 'a2flow' &&
      preset !== 'paper' &&
      !draft.advanced.proposer &&
      isLarge(optimizer) &&
      !isLarge(model)
    );
  });

  function reset(): void {
    setup.edit({
      method: { method: 'a2flow' },
      advanced: {},
      caps: {},
      optimizer: undefined,
      extractor: undefined,
      fallback: undefined,
      judge: undefined,
    });
  }
</script>

<details class="panel">
  <summary>
    <h2>Advanced</h2>
    <span class="note">
      {changed > 0
        ? `${changed} changed`
        : 'Other methods and baselines, sizes, caps, prices, your own workflow and tools'}
    </span>
  </summary>
  <div class="stack">
    <h3>Method</h3>
    <MethodFields
      value={draft.method}
      onchange={(method) => setup.edit({ method })}
      fault={setup.plan.faults.method}
    />

    <h3>Search</h3>
    <SearchFields {setup} />
    <StartFromField
      value={draft.startFrom}
      onchange={(startFrom) => setup.edit({ startFrom })}
      task={setup.task}
      operators={setup.plan.full.operators ?? operatorsOf(setup.plan.full, setup.task)}
    />

    <h3>My tools</h3>
    <ToolFields {setup} />

    <h3>Caps</h3>
    <p class="note">
      A run that reaches a cap can go on once you raise it. A workflow over the cap for one problem scores 0
      on that problem.
    </p>
    <div class="fields" style:--field="14rem">
      {#each CAPS as name (name)}
        <NumberField
          label={CAP_LABELS[name]}
          placeholder="none"
          fault={setup.plan.faults[`caps.${name}`]}
          value={draft.caps[name]}
          onchange={(cap) => setup.edit({ caps: { ...draft.caps, [name]: cap } })}
        />
      {/each}
    </div>

    <h3>Prices</h3>
    <PriceFields {setup} models={modelsOf(setup.plan.full)} faults={setup.plan.faults} />

    <h3>Roles</h3>
    <p class="note">
      The model above is the executor, which solves the problems. It can be the optimizer and the extractor
      too.
    </p>
    {#each roles as role (role)}
      <RoleModel
        {setup}
        {role}
        model={draft[role]}
        executor={draft.model}
        onchange={(model) => setup.edit({ [role]: model })}
      />
    {/each}
    {#if suggestsReflection}
      <Notice kind="info">
        <p>
          A large optimizer does well when it reads a small model’s traces and rewrites its prompts, as in
          GEPA.
        </p>
        <p>
          <button
            type="button"
            onclick={() => setup.edit({ advanced: { ...draft.advanced, proposer: 'reflective' } })}
          >
            Use the reflective proposer
          </button>
        </p>
      </Notice>
    {/if}

    <p><button type="button" onclick={reset}>Reset the method, search fields, caps and roles</button></p>
  </div>
</details>

<style>
  h2 {
    display: inline;
    margin-inline: 0.25rem 0.5rem;
  }

  h3 {
    padding-top: 0.75rem;
    border-top: 1px solid var(--rule);
  }
</style>
