import { openDialog } from '../widgets/dialogs';

export function chooseFiles(): void {
  const input = document.createElement('input');
  Object.assign(input, { type: 'file', multiple: true, hidden: true });
  input.oncancel = () => input.remove();
  input.onchange = () => {
    openDialog('import', { incoming: [...(input.files ?? [])] });
    input.remove();
  };
  // Safari may collect an input that is not in the page while its picker is still open.
  document.body.append(input);
  input.click();
}
