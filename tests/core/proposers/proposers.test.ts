import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { ModelRequest } from '../../../src/core/model';
import { proposeGuided } from '../../../src/core/proposers/guided';
import { editsOf, isOpen } from '../../../src/core/proposers/menu';
import type { Brief } from '../../../src/core/proposers/proposer';
import { proposeAtRandom } from '../../../src/core/proposers/random';
import { proposeRewrite } from '../../../src/core/proposers/rewrite';
import { randomFor } from '../../../src/core/random';
import { CallScope } from '../../../src/core/run/call-scope';
import type { RunContext } from '../../../src/core/run/context';
import { NO_COST } from '../../../src/core/run/cost';
import { dryRun } from '../../../src/core/workflow/dry-run';
import { applyEdit, describeEdit, type Edit } from '../../../src/core/workflow/edits';
import { fingerprintOf } from '../../../src/core/workflow/fingerprint';
import { mostCalls } from '../../../src/core/workflow/plan';
import { workflowOf } from '../../../src/core/workflow/print';
import { checkWorkflow } from '../../../src/core/workflow/static-checks';
import type { Workflow } from '../../../src/core/workflow/workflow';
import { cutOff, inTurn, OPERATORS, testContext } from '../../support/context';
import { operatorCode, textOf } from '../../support/scripted-model';

const START = workflowOf([{ kind: 'call', operator: 'Solve' }], OPERATORS);

function briefOn(context: RunContext, workflow: Workflow = START, others: Workflow[] = []): Brief {
  const parent = {
    id: 0,
    parent: null,
    score: 0.5,
    problems: 8,
    cost: NO_COST,
    complete: true,
    change: '',
    reason: '',
    workflow,
  };
  const tried = new Set([workflow, ...others].map(fingerprintOf));
  return {
    parent,
    experience: [],
    failures: [],
    tried,
    scope: new CallScope(context, 'optimizer', []),
    random: randomFor(others.length),
  };
}

const edited = (...edits: Edit[]) =>
  edits.reduce(({ plan, operators }, edit) => applyEdit(plan, operators, edit), START);

describe('edits', () => {
  it('print as readable code', () => {
    const { code } = edited(
      { kind: 'add', operator: 'A', after: 0 },
      { kind: 'add', operator: 'B', after: 1 },
      { kind: 'vote', step: 2, samples: 5 },
      { kind: 'instruct', step: 3, text: 'Mind the "units".' },
    );
    expect(code).toBe(`export default async function solve(problem, { ops, vote }) {
  const step1 = await ops.A(problem);
  return vote(5, async () => {
    const step2 = await ops.B(step1);
    return ops.Solve(step2, { instruction: "Mind the \\"units\\"." });
  });
}
`);
  });

  it('make a new version of a reworded operator and leave the old one alone', () => {
    const [version] = edited({ kind: 'reword', operator: 'Solve', text: 'Be brief.' }).operators;
    expect(version).toMatchObject({ sources: ['start'], code: expect.stringContaining('Be brief.') });
    expect(START.operators[0]!.code).not.toContain('Be brief.');
  });

  it('give code that runs, within the limits, in any sequence', async () => {
    const { context } = testContext();
    const choices = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.string({ minLength: 1, unit: 'binary' })), {
      maxLength: 9,
      size: 'max',
    });
    await fc.assert(
      fc.asyncProperty(choices, async (picks) => {
        let workflow = START;
        for (const [kindPick, editPick, text] of picks) {
          const brief = briefOn(context, workflow);
          const edits = editsOf(context, brief).filter((edit) => isOpen(context, brief, edit));
          expect(new Set(edits.map((edit) => describeEdit(workflow.plan, edit))).size).toBe(edits.length);
          const kinds = [...new Set(edits.map(({ kind }) => kind))];
          const ofKind = edits.filter(({ kind }) => kind === kinds[kindPick % kinds.length]);
          const edit = ofKind[editPick % ofKind.length]!;
          workflow = applyEdit(workflow.plan, workflow.operators, 'text' in edit ? { ...edit, text } : edit);
        }
        checkWorkflow(workflow);
        expect((await dryRun(context, workflow)).asks.length).toBeLessThanOrEqual(mostCalls(workflow.plan));
        expect(mostCalls(workflow.plan)).toBeLessThanOrEqual(context.task.maxCalls);
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});

describe('the guided proposer', () => {
  const diagnose = (advice = 'Mind the units.') => JSON.stringify({ mistake: 'It slips.', advice });
  const choose = (edit: string) => JSON.stringify({ edit });
  const menuOf = (request: ModelRequest) =>
    (request.schema as { properties: { edit: { enum: string[] } } }).properties.edit.enum;

  it('asks for the mistake before it shows the menu, and offers no edit that has been tried', async () => {
    const { context, requests } = testContext(inTurn(diagnose(), choose('Vote over 5 samples of Solve')));
    await proposeGuided(context, briefOn(context, START, [edited({ kind: 'vote', step: 1, samples: 3 })]));
    expect(textOf(requests[0]!)).not.toContain('Vote');
    expect(menuOf(requests[1]!).filter((label) => label.startsWith('Vote'))).toEqual([
      'Vote over 5 samples of Solve',
    ]);
  });

  it('refuses a quoted problem and an unlisted edit, and tells the model why', async () => {
    const label = 'Give Solve an extra instruction';
    const quote = testContext().context.validation.search[0]!;
    const { context, requests } = testContext(
      inTurn(diagnose(`${quote.input} ${quote.answer}`), diagnose(), choose('Do magic'), choose(label)),
    );
    const { value, refusals } = await proposeGuided(context, briefOn(context));
    expect(refusals).toEqual([
      expect.stringContaining('quotes a problem'),
      expect.stringContaining('listed edits'),
    ]);
    expect(textOf(requests[1]!)).toContain(refusals[0]);
    expect(textOf(requests[3]!)).toContain(refusals[1]);
    expect(value).toMatchObject({ change: `${label}: "Mind the units."`, reason: 'It slips.' });
  });
});

describe('the random proposer', () => {
  it('calls no model, never repeats itself, and uses every kind of edit', async () => {
    const { context, requests } = testContext();
    const parent = edited({ kind: 'add', operator: 'A', after: 0 });
    const made: Workflow[] = [];
    const verbs = new Set<string>();
    while (made.length < 40) {
      const { value } = await proposeAtRandom(context, briefOn(context, parent, made));
      made.push(value!.workflow);
      verbs.add(value!.change.split(' ')[0]!);
    }
    expect([requests.length, new Set(made.map(fingerprintOf)).size]).toEqual([0, 40]);
    expect([...verbs].sort()).toEqual([
      'Add',
      'Change',
      'Escalate',
      'Give',
      'Remove',
      'Replace',
      'Retry',
      'Show',
      'Vote',
    ]);
  });
});

describe('the rewrite proposer', () => {
  const fenced = (body: string) =>
    `Change: Something.\n\`\`\`js\nexport default async function solve(problem, { ops, vote }) {\n${body}\n}\n\`\`\``;
  const GOOD = fenced('return ops.B(await ops.A(problem));');
  const tried = edited(
    { kind: 'add', operator: 'C', after: 0 },
    { kind: 'instruct', step: 2, text: 'Be careful.' },
  );

  it.each([
    ['no code', 'I would add a check.', /holds no workflow/],
    ['an empty reply', '', /empty/],
    ['unclosed thinking', `<think>${GOOD}`, /all thinking/],
    ['a reply that was cut off', cutOff(GOOD), /cut off/],
    ['a syntax error', fenced('return ops.A(problem;'), /not valid JavaScript/],
    [
      'a missing operator on a rare branch',
      fenced('return problem ? ops.A(problem) : ops.Missing(problem);'),
      /no operator Missing/,
    ],
    ['an undefined name on a rare branch', fenced('return problem ? ops.A(problem) : helper();'), /"helper"/],
    ['an import', `import fs from 'fs';\n${START.code}`, /may not import/],
    ['a crash', fenced('return (await ops.A(problem)).answer.trim();'), /crashed/],
    ['an endless loop', fenced('for (;;) await ops.A(problem);'), /too many calls/],
    ['no result', fenced('await ops.A(problem);'), /returned nothing/],
    ['no model call', fenced('return "12";'), /never called the model/],
    [
      'eleven steps',
      fenced(`${'await ops.A(problem);\n'.repeat(10)}return ops.B(problem);`),
      /more than 10 steps/,
    ],
    ['the parent again', fenced('// Better!\nreturn await ops.Solve( problem )'), /as it was/],
    [
      'an earlier edit in other words',
      fenced("const plan = await ops.C(problem);\nreturn ops.Solve(plan, { instruction: 'be careful!' });"),
      /tried already/,
    ],
  ])('refuses %s, then takes a good reply', async (_, bad, why) => {
    const { context } = testContext(inTurn(bad, GOOD));
    const { value, refusals } = await proposeRewrite(context, briefOn(context, START, [tried]));
    expect(refusals).toEqual([expect.stringMatching(why)]);
    expect(value).toMatchObject({
      change: 'Something.',
      workflow: { code: expect.stringContaining('ops.B') },
    });
  });

  it("takes an edit to an operator's own prompt", async () => {
    const { context } = testContext(() => `\`\`\`js\n${operatorCode('Solve', 'Work backwards.')}\n\`\`\``);
    const { value } = await proposeRewrite(context, briefOn(context));
    expect(value!.workflow.code).toBe(START.code);
    expect(value!.workflow.operators[0]).toMatchObject({
      instruction: 'Work backwards.',
      sources: ['start'],
    });
  });
});
