import { callsIn } from '../core/workflow/plan';
import { briefOf } from './brief';
import type { Parcel } from './parcel';
import { nearestOf, stepsOf, type StepTemplate } from './steps';

/** It ends as most answers do, so that it gets their full stop. */
const ANSWER = 'EXAMPLE_ANSWER';

function nearestExample(step: StepTemplate, columns: readonly string[]): unknown {
  const cells = Object.fromEntries(columns.map((name) => [name, `{{example.${name}}}`]));
  return step
    .turnsFor({ input: '{{example.input}}', solution: '{{example.solution}}', answer: ANSWER, cells })
    .map(({ role, content }) => ({ role, content: content.replace(ANSWER, '{{example.answer}}') }));
}

/** The messages of each step, as JSON. */
export function promptsOf(parcel: Parcel): string {
  const { about, contents, workflow } = parcel;
  const { plan, steps } = stepsOf(parcel);
  const { columns = [] } = briefOf(contents.settings);
  const first = callsIn(plan.slice(0, 1));
  const isChained = (step: StepTemplate): boolean =>
    !first.includes(step.call) ||
    (step.call !== first[0] && !['agree', 'cascade', 'blend'].includes(plan[0]?.kind ?? ''));
  const described = steps.map((step) => {
    const { name, opening, head, tail, schema, maxTokens, call, operator } = step;
    const content = [head, ...(isChained(step) ? ['{{earlier outputs}}'] : []), tail]
      .filter(Boolean)
      .join('\n\n');
    const fromShown = call.labels === 'shown' && nearestOf(step) > 0;
    return {
      name,
      messages: [...opening, { role: 'user', content }],
      ...(nearestOf(step) > 0 && {
        beforeTheLastMessage: {
          nearestExamples: nearestOf(step),
          order: 'nearest last',
          each: nearestExample(step, columns),
        },
      }),
      ...(fromShown ? { labels: 'The reply is held to the labels of those examples.' } : { schema }),
      maxTokens,
      ...(call.fallback && { model: contents.server.fallback?.model }),
      ...(operator.tool && { reply: 'A JavaScript program. Run it only in a sandbox.' }),
    };
  });
  const placeholders = {
    '{{input}}': 'The problem’s text.',
    ...(steps.some(isChained) && {
      '{{earlier outputs}}':
        'For each earlier step, "Output of NAME:", a line break and its reply, with an empty line between them.',
    }),
  };
  const { temperature, sampleTemperature } = contents.settings;
  const whole = {
    ...{
      task: about.task.name,
      workflow: about.candidate,
      evidence: about.evidence,
      model: contents.server.model,
    },
    ...{ temperature, temperatureOfRepeats: sampleTemperature, placeholders, steps: described },
    order: workflow.code.trimEnd().split('\n'),
  };
  return `${JSON.stringify(whole, null, 2)}\n`;
}
