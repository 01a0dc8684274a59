<script lang="ts">
  import { messageOf } from '../../core/fault';
  import Notice from '../parts/Notice.svelte';
  import { CONTENTS, type Slug, type Step } from '../state/lesson-contents';
  import { BEAT_LINK, linkToLesson } from '../state/route';
  import LessonBody from './LessonBody.svelte';
  import { provenanceOf } from './lessons/provenance';
  import WithRecording from './WithRecording.svelte';

  interface Props {
    slug: Slug;
    step: Step;
    /** The link asked for this lesson alone, with no notes and no way to the others. */
    bare: boolean;
  }
  let { slug, step, bare }: Props = $props();

  const { mark, title } = $derived(CONTENTS.find((entry) => entry.slug === slug) ?? CONTENTS[0]);
</script>

<svelte:head><title>{title} · A2Flow Lab</title></svelte:head>

<div class="stack">
  <header class="row spread">
    <h1><span class="numeral">{mark}</span> {title}</h1>
    {#if !bare}
      <nav class="row pills" aria-label="Lessons">
        {#each CONTENTS as entry (entry.slug)}
          <a
            href={linkToLesson(entry.slug)}
            title={entry.title}
            aria-label="{entry.mark}: {entry.title}"
            aria-current={entry.slug === slug ? 'page' : undefined}
          >
            {entry.mark}
          </a>
        {/each}
        <a href={BEAT_LINK}>Beat the search</a>
      </nav>
    {/if}
  </header>
  {#key slug}
    <WithRecording of={provenanceOf(slug)}>
      {#snippet children(recording)}
        <svelte:boundary>
          <LessonBody {recording} {slug} {step} {bare} />
          {#snippet failed(error)}<Notice><p>{messageOf(error)}</p></Notice>{/snippet}
        </svelte:boundary>
      {/snippet}
    </WithRecording>
  {/key}
</div>
