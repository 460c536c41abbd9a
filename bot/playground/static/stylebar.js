// The row of style buttons. Each puts its marks round the selection, or takes them off.

export class StyleBar {
  constructor(pane, input) {
    this.input = input;
    this.node = pane.querySelector(".styles");
    this.veil = this.node.querySelector(".veil");
    this.toggle = pane.querySelector(".style");
    this.toggle.onclick = () => this.show(this.node.hidden);
    this.veil.onclick = () => (this.veiled = !this.veiled);
    const buttons = [...this.node.querySelectorAll("[data-mark]")];
    for (const button of buttons) button.onclick = () => this.#apply(button.dataset.mark);
    // A press must not take the selection, or a phone's keyboard, away from the box.
    for (const node of [this.toggle, this.node]) node.onmousedown = (event) => event.preventDefault();
    input.addEventListener("keydown", (event) => {
      const held = (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey;
      const button = held && buttons.find(({ dataset }) => event.code === `Key${dataset.key}`);
      if (!button) return;
      event.preventDefault();
      button.click();
    });
  }

  show(shown) {
    this.node.hidden = !shown;
    this.toggle.setAttribute("aria-expanded", shown);
  }

  // Whether the next photos go under a spoiler.
  get veiled() {
    return this.veil.getAttribute("aria-pressed") === "true";
  }

  set veiled(on) {
    this.veil.setAttribute("aria-pressed", on);
  }

  #apply(mark) {
    const { input } = this;
    const { value, selectionStart, selectionEnd } = input;
    const selected = value.slice(selectionStart, selectionEnd);
    const words = selected.trim();
    const start = selectionEnd - selected.trimStart().length;
    const end = start + words.length;
    if (mark === ">") {
      const first = value.slice(0, start).lastIndexOf("\n") + 1;
      const lines = value.slice(first, end);
      const quoted = value.startsWith("> ", first);
      input.setRangeText(quoted ? lines.replace(/^> /gm, "") : lines.replace(/^/gm, "> "), first, end, "end");
    } else if (mark === "[") {
      input.setRangeText(`[${words}](https://)`, start, end, "end");
      const caret = words ? input.selectionEnd - 1 : start + 1;
      input.setSelectionRange(caret, caret);
    } else if (value.slice(0, start).endsWith(mark) && value.startsWith(mark, end)) {
      input.setRangeText(words, start - mark.length, end + mark.length, "select");
    } else {
      input.setRangeText(mark + words + mark, start, end);
      input.setSelectionRange(start + mark.length, end + mark.length);
    }
    input.focus();
    input.dispatchEvent(new Event("input"));
  }
}
