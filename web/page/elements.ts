// The parts of index.html that the script uses.

function find<T extends HTMLElement>(id: string, kind: new () => T): T {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) {
    throw new Error(`index.html has no ${id}`);
  }
  return element;
}

export const screen = find("screen", HTMLElement);
export const loading = find("loading", HTMLElement);
export const fileChooser = find("file", HTMLInputElement);
export const dialog = find("dialog", HTMLDialogElement);
export const message = find("message", HTMLElement);
export const link = find("link", HTMLInputElement);
export const button = find("button", HTMLButtonElement);
