// Says what was done, or why it was not. A fault stays until it is dismissed or replaced.

import { button, fill, h, iconButton } from "./dom.js";

const SHOWN_MS = 7000;
export const notices = h("div.notices", { role: "status" });
let timer;

export const dismiss = () => fill(notices);

export function notify(text, { fault = false, action, label } = {}) {
  const act = () => {
    dismiss();
    action();
  };
  clearTimeout(timer);
  if (!fault) timer = setTimeout(dismiss, SHOWN_MS);
  const parts = [h("span", text), action && button(label, act), iconButton("remove", "Dismiss", dismiss)];
  fill(notices, h(fault ? "div.notice.fault" : "div.notice", parts));
}

export const complain = (error) => notify(error.message, { fault: true });
