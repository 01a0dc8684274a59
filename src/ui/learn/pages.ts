import { CONTENTS, STEPS, type Slug, type Step } from '../state/lesson-contents';
import { BEAT_LINK, linkToLesson } from '../state/route';

export interface Turn {
  link: string;
  label: string;
}

const LABELS = { predict: 'Next', reveal: 'Reveal', explain: 'Explain' };
const PAGES = CONTENTS.flatMap(({ slug }) => STEPS.map((step) => ({ slug, step })));

/** Where Back and Next lead from a step. A bare lesson has no way out of itself. */
export function turnsFrom(slug: Slug, step: Step, bare: boolean): { back?: Turn; next?: Turn } {
  const pages = PAGES.filter((page) => !bare || page.slug === slug);
  const at = pages.findIndex((page) => page.slug === slug && page.step === step);
  const [back, next] = [pages[at - 1], pages[at + 1]];
  const last = bare ? undefined : { link: BEAT_LINK, label: 'Beat the search' };
  return {
    back: back && { link: linkToLesson(back.slug, back.step, { bare }), label: 'Back' },
    next: next ? { link: linkToLesson(next.slug, next.step, { bare }), label: LABELS[next.step] } : last,
  };
}
