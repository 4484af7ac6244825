// The page's own window, for what the game cannot show in its terminal.

import { button, dialog, link, message } from "./elements.ts";

interface Contents {
  text: string;
  link?: string;
  button: string;
  onPress?: () => void;
  onClose: () => void;
}

export function showDialog(contents: Contents): void {
  message.textContent = contents.text;
  link.value = contents.link ?? "";
  link.hidden = contents.link === undefined;
  button.textContent = contents.button;
  button.onclick = contents.onPress ?? null;
  dialog.onclose = contents.onClose;
  if (!dialog.open) {
    dialog.showModal();
  }
  link.select();
}
