// Asks before a change that does more than it was asked to.

import { button, h, singly } from "./dom.js";

/** Resolves to whether the author accepts these consequences. Escape declines. */
export function accepts(consequences) {
  const dialog = h(
    "dialog.question",
    { "aria-labelledby": "question" },
    h("h2", { id: "question" }, "This also changes a slot"),
    h(
      "ul",
      consequences.map((text) => h("li", text)),
    ),
    h(
      "div.row",
      button("Cancel", () => dialog.close(), { class: "primary" }),
      button("Save anyway", singly(() => dialog.close("accepted"))),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "accepted");
    }),
  );
}
