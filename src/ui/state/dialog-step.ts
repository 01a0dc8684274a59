// A dialog gets a step in the history, so that Back closes it. Closing it otherwise leaves that step there, since
// taking it back would race with whatever the dialog's button does next. Back then passes over the spare step.
type Step = 'dialog' | 'under-dialog';

const stepNow = (): Step | undefined => history.state?.step;
let lastStep = stepNow();
let address = location.href;

export function stepIntoDialog(): void {
  address = location.href;
  if (stepNow() !== 'dialog') {
    history.scrollRestoration = 'manual';
    history.replaceState({ step: 'under-dialog' }, '');
    history.pushState({ step: 'dialog' }, '');
  }
  lastStep = 'dialog';
}

/** For the window's `popstate`. */
export function stepOutOfDialog(): void {
  const left = lastStep;
  lastStep = stepNow();
  if (left !== 'dialog' || lastStep !== 'under-dialog') return;
  const [top, ...below] = [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].reverse();
  if (!top) return history.back();
  // The step underneath may hold an older place.
  history.replaceState(history.state, '', address);
  top.close();
  if (below[0]) stepIntoDialog();
}
