<script lang="ts">
  import type { Component } from 'svelte';
  import Later from '../parts/Later.svelte';
  import type { Forms } from '../setup/form/forms';
  import type { Route } from '../state/route';

  let { route, bare, openForms }: { route: Route; bare: boolean; openForms: () => Promise<Forms> } = $props();

  /** A screen that is given the forms, once both have come. */
  async function withForms<Given extends Partial<Forms>>(
    screen: Promise<{ default: Component<Given> }>,
  ): Promise<{ default: Component<Given>; more: Forms }> {
    const [loaded, more] = await Promise.all([screen, openForms()]);
    return { default: loaded.default, more };
  }
</script>

{#if route.screen === 'welcome'}
  {#key route}
    <Later what="the recorded run" load={() => import('../learn/WelcomeScreen.svelte')} given={{}} />
  {/key}
{:else if route.screen === 'beat'}
  {#key route}
    <Later what="the exercise" load={() => import('../learn/beat/BeatScreen.svelte')} given={{}} />
  {/key}
{:else if route.screen === 'lesson'}
  <Later
    what="the lesson"
    load={() => import('../learn/LessonScreen.svelte')}
    given={{ slug: route.slug, step: route.step, bare }}
  />
{:else if route.screen === 'continue'}
  <Later
    what="the recorded run"
    load={() => withForms(import('../learn/ContinueScreen.svelte'))}
    given={{}}
  />
{:else if route.screen === 'class'}
  {#key route}
    <Later what="the teacher’s page" load={() => import('../learn/class/ClassScreen.svelte')} given={{}} />
  {/key}
{:else if route.screen === 'lab'}
  <Later
    what="the lab"
    load={() => withForms(import('../setup/SetupScreen.svelte'))}
    given={{ query: route.query }}
  />
{:else if route.screen === 'experiments'}
  {#key route}
    <Later
      what="the experiments"
      load={() => withForms(import('../experiments/ExperimentsScreen.svelte'))}
      given={{ id: route.id }}
    />
  {/key}
{:else if route.screen === 'offline'}
  <Later
    what="the offline checklist"
    load={() => withForms(import('../offline/OfflineScreen.svelte'))}
    given={{}}
  />
{:else if route.screen === 'runs'}
  <Later what="your runs" load={() => import('../runs/RunsScreen.svelte')} given={{}} />
{:else if route.screen === 'compare'}
  {#key route}
    <Later
      what="the comparison"
      load={() => import('../runs/CompareScreen.svelte')}
      given={{ ids: route.ids }}
    />
  {/key}
{:else if route.screen === 'run'}
  {#key route}
    <Later what="the run" load={() => import('../run/RunScreen.svelte')} given={{ id: route.id }} />
  {/key}
{/if}
