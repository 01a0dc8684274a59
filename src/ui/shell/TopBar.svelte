<script lang="ts">
  import { present } from '../state/present.svelte';
  import { LEARN_LINK, OFFLINE_LINK, RUNS_LINK, type Route } from '../state/route';

  let { screen, labLink, bare }: { screen: Route['screen']; labLink: string; bare: boolean } = $props();

  const DESTINATION_OF: Record<Route['screen'], string> = {
    welcome: 'Learn',
    lesson: 'Learn',
    beat: 'Learn',
    continue: 'Learn',
    class: 'Learn',
    lab: 'Lab',
    experiments: 'Lab',
    runs: 'Runs',
    run: 'Runs',
    compare: 'Runs',
    offline: 'Offline',
  };
  const links = $derived({ Learn: LEARN_LINK, Lab: labLink, Runs: RUNS_LINK });
</script>

<header>
  <div class="bar">
    <span class="name"><img src="./icon.svg" alt="" width="24" height="24" /> A2Flow Lab</span>
    {#if !bare}
      <nav aria-label="Main">
        {#each Object.entries(links) as [title, href] (title)}
          <a {href} aria-current={DESTINATION_OF[screen] === title ? 'page' : undefined}>{title}</a>
        {/each}
      </nav>
    {/if}
    <div class="tools">
      {#if !bare}
        <a class="button quiet" href={OFFLINE_LINK} aria-current={screen === 'offline' ? 'page' : undefined}>
          Use offline
        </a>
      {/if}
      <button
        type="button"
        class="quiet"
        title="Large type, and a clicker’s keys"
        aria-pressed={present.on}
        onclick={() => (present.on = !present.on)}
      >
        Present
      </button>
    </div>
  </div>
</header>

<style>
  header {
    border-bottom: 1px solid var(--rule);
    background: var(--panel);
  }

  .bar {
    flex-wrap: wrap;
    max-width: 80rem;
    min-height: 2.8rem;
    margin-inline: auto;
    padding-inline: var(--gutter);
  }

  .bar,
  .name,
  nav,
  .tools {
    display: flex;
    gap: 0 0.5rem;
    align-items: center;
  }

  .name {
    margin-right: 1rem;
    font-weight: 650;
  }

  .tools {
    margin-left: auto;
  }

  .tools a {
    align-content: center;
  }

  nav a {
    padding: 0.7rem 0.6rem 0.55rem;
    border-bottom: 2px solid transparent;
    color: var(--muted);
    font-weight: 550;
    text-decoration: none;
    outline-offset: -4px;
  }

  nav a:hover,
  a[aria-current] {
    color: var(--ink);
  }

  nav a[aria-current] {
    border-color: var(--violet);
  }

  :global(.present) .bar {
    min-height: 0;
    font-size: 0.75rem;
  }

  :global(.present) nav a {
    padding-block: 0.4rem 0.3rem;
  }

  @media (max-width: 30rem) {
    .name {
      margin-right: 0.5rem;
    }

    .bar,
    nav {
      gap: 0;
    }
  }
</style>
