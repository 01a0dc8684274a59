import { roleOf, scriptFor } from '../support/scripted-model';

const TOPICS = {
  card_arrival: 'card courier post',
  top_up: 'balance deposit funds',
  pin_blocked: 'code locked digits',
};

/** A subject, a body and a label. Cases count from `first`. */
export function messages(count: number, first = 0) {
  const rows = Array.from({ length: count }, (_, i) => {
    const [label, words] = Object.entries(TOPICS)[i % 3]!;
    return `Case ${first + i},About my ${words.split(' ')[Math.floor(i / 3) % 3]} today,${label}`;
  });
  return ['subject,body,label', ...rows].join('\n');
}

export const PROMPT = {
  system:
    'You sort a bank’s mail.\n\nNever write `code`, ${this} or a \\ sign. Reply with {{"label": …}} or a label.',
  user: 'Subject: {{subject}}\r\nMessage: {{ Body }}',
};

const labelIn = (text: string) =>
  Object.entries(TOPICS).find(([, words]) =>
    words.split(' ').some((word) => text.includes(`my ${word}`)),
  )?.[0];

/** It takes everything for a card unless it is shown examples, and then it is right. */
export function sorter(request) {
  if (roleOf(request) !== 'executor') return scriptFor([])(request);
  const right = labelIn(request.messages.at(-1).content);
  if (!right) return scriptFor([])(request);
  const label = request.messages.length > 2 ? right : 'card_arrival';
  return request.schema ? JSON.stringify({ label }) : label;
}
