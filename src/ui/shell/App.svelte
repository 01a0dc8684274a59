<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import type { Connection } from '../../lab/page/connection';
  import type { Forms } from '../setup/form/forms';
  import { stepOutOfDialog } from '../state/dialog-step';
  import { KeyRing } from '../state/key-ring.svelte';
  import { Loading } from '../state/loading.svelte';
  import { setPage } from '../state/page';
  import { keepPlace } from '../state/place';
  import { present } from '../state/present.svelte';
  import { displayOf, LAB_LINK, linkToRun, routeOf } from '../state/route';
  import { forgetRun, readStored, store } from '../state/stored';
  import LabTabs from './LabTabs.svelte';
  import Screens from './Screens.svelte';
  import TopBar from './TopBar.svelte';

  let { connection }: { connection: Connection } = $props();

  let hasRun = readStored('has-run') === true;
  let route = $state.raw(routeOf(location.hash, hasRun));
  let display = $state.raw(displayOf(location.hash));
  let announcement = $state.raw('');
  let main: HTMLElement;

  const page = setPage({
    ...untrack(() => connection),
    keys: new KeyRing(),
    loading: new Loading(),
    announce: (text) => (announcement = text),
  });

  let forms = $state.raw<Forms>();
  const labLink = $derived(forms?.setup.link ? `${LAB_LINK}?${forms.setup.link.query}` : LAB_LINK);

  /** They bring every task and scorer, which a first visit does not need. */
  async function openForms(): Promise<Forms> {
    const { formsFor } = await import('../setup/form/forms');
    return (forms ??= formsFor(page, (id) => {
      if (route.screen === 'lab') location.hash = linkToRun(id);
      else page.announce('Your run has started. It is in the list of runs.');
    }));
  }

  onMount(() =>
    page.subscribe((news) => {
      if (news.kind === 'loading') page.loading.receive(news.progress, performance.now());
      if (news.kind === 'run' && !hasRun) store('has-run', (hasRun = true));
      if (news.kind === 'removed') forgetRun(news.id);
    }),
  );

  $effect.pre(() => {
    if (display.present) present.on = true;
  });
  $effect.pre(() => void document.documentElement.classList.toggle('present', present.on));
  // Links within the site do not carry it, so each new screen's address gets it here.
  $effect(() => route && keepPlace({ present: present.on ? 1 : null }));

  async function navigate({ oldURL }: HashChangeEvent): Promise<void> {
    // Back has only closed a dialog.
    if (oldURL === location.href) return;
    route = routeOf(location.hash, hasRun);
    display = displayOf(location.hash);
    await tick();
    scrollTo(0, 0);
    // From one step of a lesson to the next, the focus stays on the link that turns the page.
    const stays = route.screen === 'lesson' && main.contains(document.activeElement);
    if (!stays) main.focus({ preventScroll: true });
  }

  function onkeydown({ key, defaultPrevented }: KeyboardEvent): void {
    if (key === 'Escape' && !defaultPrevented && !document.querySelector('dialog[open]')) present.on = false;
  }
</script>

<svelte:window onhashchange={navigate} onpopstate={stepOutOfDialog} {onkeydown} />

<TopBar screen={route.screen} {labLink} bare={display.bare && route.screen === 'lesson'} />

<main bind:this={main} tabindex="-1">
  {#if (route.screen === 'lab' || route.screen === 'experiments') && !display.bare}
    <LabTabs screen={route.screen} {labLink} />
  {/if}
  <Screens {route} bare={display.bare} {openForms} />
  <p class="unseen" aria-live="polite">{announcement}</p>
</main>

<style>
  main {
    position: relative;
    max-width: 80rem;
    margin-inline: auto;
    padding: 1.25rem var(--gutter) 3rem;
  }

  :global(.present) main {
    padding-block: 0.5rem 1rem;
  }
</style>
