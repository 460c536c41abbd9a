// The message box, with its bars for replying, editing and styles, its command menu and attachments.

import { element, fillQuote, words } from "./dom.js";
import { StyleBar } from "./stylebar.js";

export class Composer {
  #drafts = new Map();
  #owner = null;
  #draft = {};
  #commands = [];

  constructor(pane) {
    const find = (selector) => pane.node.querySelector(selector);
    this.pane = pane;
    this.form = find(".composer");
    this.input = find("textarea");
    this.placeholder = this.input.placeholder;
    this.bar = find(".replying");
    this.editBar = find(".editing");
    this.styles = new StyleBar(pane.node, this.input);
    this.attach = find(".attach");
    this.menu = find(".commands");
    this.menuButton = find(".menu");
    const picker = find("[type=file]");

    this.form.onsubmit = (event) => (event.preventDefault(), this.#send());
    this.input.oninput = () => this.#typed();
    this.input.onkeydown = (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      this.#send();
    };
    this.attach.onclick = () => picker.click();
    picker.onchange = () => {
      if (picker.files.length) this.#send([...picker.files]);
      picker.value = "";
    };
    this.bar.querySelector("button").onclick = () => (this.reply(null), this.input.focus());
    find(".editing .cancel").onclick = () => (this.stopEditing(), this.input.focus());
    find(".editing .delete").onclick = () => (pane.delete(this.#draft.editing.id), this.input.focus());
    this.menuButton.onclick = () => {
      this.#offer(this.menu.hidden ? "" : null);
      this.menu.firstChild?.focus();
    };
    pane.node.addEventListener("keydown", (event) => this.#navigate(event));
    document.addEventListener("click", ({ target }) => {
      if (!this.form.contains(target) && !this.menu.contains(target)) this.#offer(null);
    });
  }

  // Each person keeps a draft of their own in each chat.
  draw(chat, seat) {
    const owner = `${chat.key} ${seat}`;
    if (owner !== this.#owner) {
      this.#owner = owner;
      if (!this.#drafts.has(owner)) this.#drafts.set(owner, { text: "" });
      this.#draft = this.#drafts.get(owner);
      this.#setText(this.#draft.text);
    }
    const draft = this.#draft;
    this.#commands = chat.commands;
    this.form.hidden = chat.closed;
    if (chat.closed) this.styles.show(false);
    this.menuButton.hidden = !chat.commands.length;
    if (chat.prompt && chat.prompt.id > (draft.prompted ?? 0)) {
      draft.prompted = chat.prompt.id;
      draft.reply = chat.prompt;
      if (this.pane.node.contains(document.activeElement)) this.input.focus();
    }
    const isLive = (message) => chat.messages.some(({ id }) => id === message?.id);
    if (!isLive(draft.editing)) this.stopEditing();
    this.reply(isLive(draft.reply) ? draft.reply : null);
  }

  reply(quote) {
    this.#draft.reply = quote;
    this.#drawBars();
  }

  // The draft is put aside meanwhile, and comes back afterwards.
  edit(message) {
    this.stopEditing();
    Object.assign(this.#draft, { editing: message, aside: this.#draft.text });
    this.#drawBars();
    this.fill(message.typed);
  }

  stopEditing() {
    if (!this.#draft.editing) return;
    this.#draft.editing = null;
    this.#setText(this.#draft.aside);
    this.#drawBars();
  }

  #drawBars() {
    const { editing, reply } = this.#draft;
    const quote = editing ? null : reply;
    this.bar.hidden = !quote;
    this.editBar.hidden = !editing;
    this.attach.hidden = Boolean(editing);
    this.input.placeholder = quote?.placeholder ?? this.placeholder;
    if (quote) fillQuote(this.bar, quote);
    if (editing) fillQuote(this.editBar, { name: words.editing, text: editing.excerpt });
  }

  fill(text) {
    this.#setText(text);
    this.input.focus();
  }

  #setText(text) {
    this.input.value = text;
    this.#typed();
    this.#offer(null);
  }

  #typed() {
    this.#draft.text = this.input.value;
    this.input.style.height = "";
    if (this.input.value && this.input.scrollHeight) this.input.style.height = `${this.input.scrollHeight}px`;
    this.#offer(this.input.value.match(/^\/(\w*)$/)?.[1].toLowerCase() ?? null);
  }

  async #save() {
    const { editing, text } = this.#draft;
    if (!text.trim() && !editing.photos && !editing.file) return this.editBar.querySelector(".delete").focus();
    if ((await this.pane.edit(editing.id, text)) && this.#draft.editing === editing) this.stopEditing();
  }

  async #send(files) {
    const draft = this.#draft;
    const { text, reply } = draft;
    if (draft.editing) return this.#save();
    if (!files && !text.trim()) return;
    const veiled = Boolean(files) && this.styles.veiled;
    this.#setText("");
    this.reply(null);
    if (await (files ? this.pane.upload(files, text, reply?.id, veiled) : this.pane.say(text, reply?.id))) {
      if (files) this.styles.veiled = false;
      return;
    }
    // It was refused: give the words back.
    Object.assign(draft, { text: text + draft.text, reply });
    this.#setText(this.#draft.text);
    this.reply(this.#draft.reply);
  }

  // Lists the commands that start with `prefix`; null closes the menu.
  #offer(prefix) {
    const choose = (name) => {
      this.fill(/^\/\w*$/.test(this.input.value) ? "" : this.input.value);
      this.pane.say(`/${name}`);
    };
    const items = this.#commands
      .filter(([name]) => prefix !== null && name.startsWith(prefix))
      .map(([name, about]) =>
        element("button", { onclick: () => choose(name) }, element("b", {}, `/${name}`), " ", element("span", {}, about)),
      );
    this.menu.replaceChildren(...items);
    this.menu.hidden = !items.length;
    this.menuButton.setAttribute("aria-expanded", !this.menu.hidden);
  }

  #navigate(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape" && this.menu.hidden && this.#draft.editing) {
      this.stopEditing();
      this.input.focus();
    } else if (event.key === "Escape" && !(this.menu.hidden && this.bar.hidden)) {
      if (this.menu.hidden) this.reply(null);
      this.input.focus();
      this.#offer(null);
    } else if (step && !this.menu.hidden) {
      event.preventDefault();
      const stops = [this.input, ...this.menu.children];
      stops.at((Math.max(stops.indexOf(document.activeElement), 0) + step) % stops.length).focus();
    }
  }
}
