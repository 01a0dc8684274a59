import { CONTENTS, STEPS, type Slug, type Step } from './lesson-contents';

export type Route =
  | { screen: 'welcome' | 'beat' | 'continue' | 'class' | 'runs' | 'offline' }
  | { screen: 'lesson'; slug: Slug; step: Step }
  | { screen: 'lab'; query: string }
  | { screen: 'experiments'; id?: string }
  | { screen: 'run'; id: string }
  | { screen: 'compare'; ids: string[] };

/** What any address may ask for besides its screen. */
export interface Display {
  /** With no way to other screens. */
  bare: boolean;
  present: boolean;
}

export const LEARN_LINK = '#/learn';
export const BEAT_LINK = `${LEARN_LINK}/beat`;
export const CONTINUE_LINK = `${LEARN_LINK}/continue`;
export const CLASS_LINK = `${LEARN_LINK}/class`;
export const LAB_LINK = '#/lab';
export const RUNS_LINK = '#/runs';

export function linkToLesson(
  slug: Slug,
  step: Step = 'predict',
  { bare, present }: Partial<Display> = {},
): string {
  const query = [bare && 'hide=1', present && 'present=1'].filter(Boolean).join('&');
  return `${LEARN_LINK}/${slug}/${step}${query && `?${query}`}`;
}

export function linkToRun(id: string): string {
  return `${RUNS_LINK}/${id}`;
}

export const MOST_COMPARED = 6;

export function linkToComparison(ids: readonly string[]): string {
  return `#/compare/${ids.join(',')}`;
}

export const queryOf = (hash: string): string => /\?(.*)/s.exec(hash)?.[1] ?? '';

export function displayOf(hash: string): Display {
  const params = new URLSearchParams(queryOf(hash));
  return { bare: params.has('hide'), present: params.has('present') };
}

function learnRoute(page: string | undefined, part: string | undefined): Route {
  if (page === 'beat' || page === 'continue' || page === 'class') return { screen: page };
  const slug = CONTENTS.find((entry) => entry.slug === page)?.slug;
  return slug
    ? { screen: 'lesson', slug, step: STEPS.find((step) => step === part) ?? 'predict' }
    : { screen: 'welcome' };
}

/** Any address that is not known leads to the recording or, for someone who has run a search, to the lab. */
export function routeOf(hash: string, hasRun = false): Route {
  const [, section, id, part] = hash.replace(/\?.*/s, '').split('/');
  switch (section) {
    case 'learn':
      return learnRoute(id, part);
    case 'lab':
      return { screen: 'lab', query: queryOf(hash) };
    case 'experiments':
      return { screen: 'experiments', id };
    case 'offline':
      return { screen: 'offline' };
    case 'runs':
      return id ? { screen: 'run', id } : { screen: 'runs' };
    case 'compare':
      return id ? { screen: 'compare', ids: [...new Set(id.split(','))] } : { screen: 'runs' };
    default:
      return hasRun ? { screen: 'lab', query: '' } : { screen: 'welcome' };
  }
}

export const EXPERIMENTS_LINK = '#/experiments';
/** Stands where an id would. */
export const NEW = 'new';

export function linkToExperiment(id: string): string {
  return `${EXPERIMENTS_LINK}/${id}`;
}

export const OFFLINE_LINK = '#/offline';
