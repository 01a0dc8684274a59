import { beforeEach, describe, expect, it } from 'vitest';
import { editedPrompt } from '../../src/core/workflow/own-prompt';
import { exported } from '../../src/export/formats';
import { scriptingApi } from '../../src/lab/page/scripting';
import { messages, PROMPT, sorter } from '../own/orders';
import { MODEL, nodeLab } from '../support/node-lab';
import { roleOf, textOf } from '../support/scripted-model';
import { stubWebStorage } from '../support/web-storage';

beforeEach(stubWebStorage);

async function withMail(answer = sorter) {
  const lab = await nodeLab(answer);
  const columns = { input: 'body', more: ['subject'] };
  const { id: task } = await lab.service.importDataset(messages(60), {
    testFile: messages(30, 500),
    columns,
  });
  const settings = {
    task,
    prompt: PROMPT,
    nearness: 'words',
    testSize: 30,
    rounds: 2,
    proposer: 'measured',
  } as const;
  return { ...lab, task, settings, api: scriptingApi(lab.service) };
}

describe('a search from the user’s prompt', () => {
  it('sends it byte for byte, and tests it as the first control', async () => {
    const { search, settings, requests } = await withMail();
    const { summary } = await search(settings);
    expect(requests.map((request) => request.messages)).toContainEqual([
      { role: 'system', content: PROMPT.system },
      { role: 'user', content: 'Subject: Case 501\r\nMessage: About my balance today' },
    ]);
    expect(summary.best!.test).toBe(1);
    expect(summary.test).toMatchObject({ start: 1 / 3, claims: { start: 'better' } });
    expect(Object.keys(summary.test!.claims)[0]).toBe('start');
    expect(summary.test!.verdict).toMatch(
      /^#\d+ solved 30 of 30, and your prompt 10\. That gain is unlikely/,
    );
  });

  it('says to keep a prompt that nothing beats', async () => {
    const lab = await nodeLab((request) =>
      roleOf(request) === 'executor'
        ? `The answer is ${/item (\d+)/.exec(request.messages.at(-1)!.content)![1]}.`
        : sorter(request),
    );
    const rows = Array.from({ length: 60 }, (_, i) => `Which is item ${100 + i}?,${100 + i}`);
    const { id: task } = await lab.service.importDataset(['question,answer', ...rows].join('\n'));
    const { summary } = await lab.search({ task, prompt: { user: '{{question}}' }, proposer: 'measured' });
    expect(summary.test).toMatchObject({ start: 1, recommendation: 'Keep your prompt' });
  });

  it.each(['guided', 'reflective', 'random'] as const)(
    'never drops or replaces it under %s',
    async (proposer) => {
      const { search, settings, requests } = await withMail();
      const { view } = await search({ ...settings, proposer, rounds: 8 });
      const asking = view.candidates.flatMap(({ proposal }) =>
        proposal?.workflow.code.includes('ops.') ? proposal.workflow : [],
      );
      expect(asking.length).toBeGreaterThan(4);
      for (const { code, operators } of asking) {
        expect(code).toContain('ops.MyPrompt(');
        expect(operators.find(({ name }) => name === 'MyPrompt')!.prompt).toMatchObject({
          system: expect.stringContaining(PROMPT.system),
          user: PROMPT.user,
        });
      }
      for (const request of requests.filter((one) => roleOf(one) === 'optimizer'))
        expect(textOf(request)).toContain(PROMPT.system);
    },
  );

  it('lets advice spell a label', async () => {
    const { search, settings, requests } = await withMail();
    await search({ ...settings, proposer: 'guided', rounds: 1 });
    const { pattern } = Object(
      requests.find(({ purpose }) => purpose === 'diagnose')!.schema!.properties,
    ).advice;
    expect('Choose card_arrival for late post.').toMatch(new RegExp(pattern));
  });

  it.each([
    [{ user: 'Sort it.' }, /no place for a row’s text.*\{\{body\}\}/],
    [{ user: '{{text}}' }, /\{\{text\}\}, which is no input column/],
    [{ user: '{{label}}' }, /no input column/],
    [{ user: '{{body}}', locked: ['Be kind'] }, /locked passage "Be kind" is not in/],
  ])('refuses %j', async (prompt, message) => {
    const { start, settings } = await withMail();
    await expect(start({ ...settings, prompt })).rejects.toThrow(message);
  });

  it('leaves out of the test a row that the prompt shows', async () => {
    const { service, settings } = await withMail();
    const prompt = { user: 'Subject: Case 501\n\nBody: About my balance today\ntop_up\n\n{{input}}' };
    expect((await service.plan({ ...settings, model: MODEL, prompt })).settings).toMatchObject({
      testSize: 29,
    });
  });

  it('keeps braces in a row as text, and asks for columns by name', async () => {
    const { search, settings, api, requests } = await withMail();
    const { id } = await search({ ...settings, testOnly: true });
    await api.predict(id, 0, [{ subject: '{{body}} $&', body: 'my card' }]);
    expect(requests.at(-1)!.messages[1]!.content).toBe('Subject: {{body}} $&\r\nMessage: my card');
    await expect(api.predict(id, 0, ['my card'])).rejects.toThrow(/asks for the column "subject"/);
  });

  it('exports its prompts with their placeholders', async () => {
    const { search, settings, service } = await withMail();
    const { id } = await search(settings);
    const stepsOf = async (candidate: number) =>
      JSON.parse(await exported(await service.parcel(id, candidate), 'prompts')).steps;
    expect((await stepsOf(0))[0].messages).toEqual([
      { role: 'system', content: PROMPT.system },
      { role: 'user', content: 'Subject: {{subject}}\r\nMessage: {{body}}' },
    ]);
    expect((await stepsOf(2))[0].beforeTheLastMessage).toMatchObject({
      nearestExamples: 4,
      each: [
        { content: 'Subject: {{example.subject}}\r\nMessage: {{example.body}}' },
        { content: '{"label":"{{example.answer}}"}' },
      ],
    });
  });
});

describe('an edit of the prompt', () => {
  const prompt = {
    system: 'Be brief. Never give advice.',
    user: 'Mail: {{input}}',
    locked: ['Never give advice.'],
  };

  it('changes one passage, or adds to the end', () => {
    expect(editedPrompt(prompt, 'Be $& short.', 'Be brief.').system).toBe('Be $& short. Never give advice.');
    expect(editedPrompt(prompt, 'Be kind.')).toEqual({
      ...prompt,
      system: 'Be brief. Never give advice.\nBe kind.',
    });
  });

  it.each([
    ['give', /locked/],
    ['{{input}}', /placeholder/],
    ['Be long.', /not in the prompt/],
  ])('may not replace "%s"', (passage, message) => {
    expect(() => editedPrompt(prompt, 'Other', passage)).toThrow(message);
  });
});

describe('a stored winner', () => {
  async function won() {
    const lab = await withMail((request, model?) => (model === 'weak' ? 'top_up' : sorter(request)));
    const { id } = await lab.search(lab.settings);
    await lab.service.pick(id, 2, {});
    return { ...lab, id, best: (await lab.service.settled(id)).best! };
  }

  it('is tested again on another model, row by row against its old result', async () => {
    const { api, id, best } = await won();
    const again = await api.retest(id, { model: { ...MODEL, name: 'weak' } });
    expect(again.best).toMatchObject({ code: best.code, test: 1 / 3 });
    expect(again.against).toMatchObject({ size: 30, better: 0, worse: 20, claim: 'worse' });
    expect(again.against!.changed).toHaveLength(20);
  });

  it('is tested on new rows, less those that the search had', async () => {
    const { api, id, task } = await won();
    const fresh = await api.importTest(
      task,
      `${messages(9, 900).replace('subject,body', 'Subject,Body')}\nCase 0,About my card today,card_arrival`,
    );
    expect(fresh).toMatchObject({
      sizes: { validation: 60, test: 9 },
      warnings: [expect.stringMatching(/could learn from them: row 11/)],
    });
    expect(await api.retest(id, { task: fresh.id })).toMatchObject({
      best: { test: 1 },
      test: { size: 9 },
      against: null,
    });
  });

  it('starts another search, with its operators and its steps', async () => {
    const { api, id, best, outcome } = await won();
    const { view, summary } = await outcome((await api.searchOn(id)).id);
    expect(view.drafts).toEqual([]);
    expect(view.candidates[0]!.proposal!.workflow).toMatchObject({
      code: best.code,
      plan: [{ operator: 'MyPrompt', nearest: 4 }],
    });
    expect(summary.test!.start).toBe(1);
  });

  it('lends its operators to a run that is given its code alone', async () => {
    const { search, settings, best } = await won();
    const { summary } = await search({
      ...settings,
      prompt: undefined,
      startFrom: { code: best.code },
      testOnly: true,
    });
    expect(summary.best!.test).toBe(1);
  });
});
