<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import type { Connection } from '../lab/connection';
  import Later from './hands-on/Later.svelte';
  import { KeyRing } from './key-ring.svelte';
  import { Loading } from './loading.svelte';
  import { setPage } from './page';
  import { LAB_LINK, linkToRun, routeOf, RUNS_LINK } from './route';
  import { Launch } from './setup/launch.svelte';
  import SetupScreen from './setup/SetupScreen.svelte';
  import { Setup } from './setup/setup.svelte';

  let { connection }: { connection: Connection } = $props();

  let route = $state.raw(routeOf(location.hash));
  let announcement = $state.raw('');
  let main: HTMLElement;

  const page = setPage({
    ...untrack(() => connection),
    keys: new KeyRing(),
    loading: new Loading(),
    announce: (text) => (announcement = text),
  });

  // These outlive their screen, so that a look at the runs does not end a download.
  const setup = new Setup(page);
  const launch = new Launch(page, setup, (id) => {
    if (route.screen === 'lab') location.hash = linkToRun(id);
    else page.announce('Your run has started. It is in the list of runs.');
  });

  onMount(() =>
    page.subscribe((news) => {
      if (news.kind === 'loading') page.loading.receive(news.progress, performance.now());
    }),
  );

  async function navigate(): Promise<void> {
    route = routeOf(location.hash);
    await tick();
    scrollTo(0, 0);
    main.focus({ preventScroll: true });
  }
</script>

<svelte:window onhashchange={navigate} />

<header>
  <div class="bar">
    <span class="name"><img src="./icon.svg" alt="" width="24" height="24" /> A2Flow Lab</span>
    <nav aria-label="Main">
      <a href={LAB_LINK} aria-current={route.screen === 'lab' ? 'page' : undefined}>Lab</a>
      <a href={RUNS_LINK} aria-current={route.screen === 'lab' ? undefined : 'page'}>Runs</a>
    </nav>
  </div>
</header>

<main bind:this={main} tabindex="-1">
  {#if route.screen === 'lab'}
    <SetupScreen {setup} {launch} />
  {:else if route.screen === 'runs'}
    <Later what="your runs" load={() => import('./runs/RunsScreen.svelte')} given={{}} />
  {:else if route.screen === 'compare'}
    {#key route}
      <Later
        what="the comparison"
        load={() => import('./runs/CompareScreen.svelte')}
        given={{ ids: route.ids }}
      />
    {/key}
  {:else}
    {#key route.id}<Later
        what="the run"
        load={() => import('./run/RunScreen.svelte')}
        given={{ id: route.id }}
      />{/key}
  {/if}
  <p class="unseen" aria-live="polite">{announcement}</p>
</main>

<style>
  header {
    border-bottom: 1px solid var(--rule);
    background: var(--panel);
  }

  .bar,
  main {
    max-width: 80rem;
    margin-inline: auto;
    padding-inline: clamp(0.75rem, 3vw, 2rem);
  }

  .bar,
  .name,
  nav {
    display: flex;
    gap: 0.5rem;
    align-items: center;
  }

  .name {
    margin-right: 1rem;
    font-weight: 650;
  }

  a {
    padding: 0.7rem 0.6rem 0.55rem;
    border-bottom: 2px solid transparent;
    color: var(--muted);
    font-weight: 550;
    text-decoration: none;
    outline-offset: -4px;
  }

  a:hover,
  a[aria-current] {
    color: var(--ink);
  }

  a[aria-current] {
    border-color: var(--violet);
  }

  main {
    position: relative;
    padding-block: 1.25rem 3rem;
  }
</style>
