<script lang="ts">
  import Failure from '../parts/Failure.svelte';
  import FileButton from '../parts/FileButton.svelte';
  import Stages from '../run/Stages.svelte';
  import { Attempt } from '../state/attempt.svelte';
  import { CONTENTS } from '../state/lesson-contents';
  import { getPage } from '../state/page';
  import {
    BEAT_LINK,
    CLASS_LINK,
    CONTINUE_LINK,
    LAB_LINK,
    LEARN_LINK,
    linkToLesson,
    linkToRun,
  } from '../state/route';
  import RecordedBadge from './RecordedBadge.svelte';
  import WithRecording from './WithRecording.svelte';

  const { service } = getPage();
  const opening = new Attempt();

  async function open(file: File): Promise<void> {
    location.hash = linkToRun((await service.importRun(file)).id);
  }
</script>

<svelte:head><title>A2Flow Lab</title></svelte:head>

<div class="stack">
  <header class="stack">
    <h1>Watch a search for a better way to solve problems</h1>
    <p class="intro">
      Each box below is a workflow: a short program that prompts a language model. The search edits one,
      scores the edit, and goes again. Press Play, or pick a box.
    </p>
    <div class="row">
      <a class="button primary" href={LAB_LINK}>Run your own search</a>
      <a class="button" href={linkToLesson(CONTENTS[0].slug)}>Take the six lessons</a>
      <FileButton
        label={opening.busy ? 'Opening…' : 'Open a run file'}
        accept=".gz,.json"
        onpick={([file]) => opening.run(() => open(file))}
      />
      <span class="note">It takes your own data and prompt. No model is downloaded until you ask.</span>
    </div>
    <Failure of={opening} />
  </header>

  <WithRecording>
    {#snippet children(recording)}
      <Stages run={recording.run} open={recording.history} link={LEARN_LINK} first="Search">
        {#snippet aside()}<RecordedBadge {recording} />{/snippet}
      </Stages>
    {/snippet}
  </WithRecording>

  <h2 id="lessons">Lessons</h2>
  <p class="intro">
    Each takes a few minutes on a recorded run, and needs no model: predict, reveal, explain.
  </p>
  <ol aria-labelledby="lessons">
    {#each CONTENTS as { slug, mark, title, teaser } (slug)}
      <li>
        <a class="panel" href={linkToLesson(slug)}>
          <strong><span class="numeral">{mark}</span> {title}</strong>
          <span class="note">{teaser}</span>
        </a>
      </li>
    {/each}
    <li>
      <a class="panel" href={BEAT_LINK}>
        <strong><span class="numeral">Exercise</span> Beat the search</strong>
        <span class="note">Build a workflow, and score it on real replies.</span>
      </a>
    </li>
    <li>
      <a class="panel" href={CONTINUE_LINK}>
        <strong><span class="numeral">With a model</span> Your own edit</strong>
        <span class="note">Continue this run, and beat its winner.</span>
      </a>
    </li>
  </ol>
  <p><a href={CLASS_LINK}>For teachers: links for a class, and its results on one plot</a></p>
</div>

<style>
  header {
    gap: 0.5rem;
  }

  h2 {
    margin: 1.25rem 0 -0.5rem;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
    gap: 0.6rem;
    padding: 0;
    list-style: none;
  }

  li a {
    display: grid;
    align-content: start;
    height: 100%;
    padding: 0.65rem 1rem;
    color: var(--ink);
    text-decoration: none;
  }

  li a:hover {
    border-color: var(--violet);
  }

  strong {
    font-weight: 600;
  }
</style>
