// One message on the screen, edited in place.

import { element, icon, initial, words } from "./dom.js";
import { moment, richText, spoiler } from "./richtext.js";

const FOCUSABLE = "a, button, [tabindex]";

export class MessageView {
  #drawn = {};

  constructor(pane, message) {
    this.pane = pane;
    this.day = element("p", { class: "notice day" });
    this.node = element("div", {}, this.day);
    if (message.notice) {
      this.node.append(element("p", { class: "notice" }, message.notice));
      return;
    }
    this.bubble = element("div", { class: "bubble" });
    this.keyboard = element("div", { class: "keyboard" });
    const bot = message.seat === null;
    const avatar = element("span", { class: bot ? "avatar bot" : "avatar", "aria-hidden": true }, !bot && initial(message.name));
    const tool = (name, picture, act) =>
      element("button", { class: `${name} tool round`, "aria-label": words[name], title: words[name], onclick: act }, icon(picture));
    const reply = tool("reply", "reply", () => pane.replyTo(this.message));
    this.edit = tool("edit", "pencil", () => pane.composer.edit(this.message));
    const body = element("div", { class: "body" }, this.bubble, this.keyboard);
    const attributes = { class: "message", tabindex: -1, "data-id": message.id, "data-seat": message.seat };
    this.article = element("article", attributes, avatar, body, reply, this.edit);
    this.node.append(this.article);
  }

  draw(message, previous) {
    this.message = message;
    const dayOf = ({ date }) => new Date(date * 1000).toDateString();
    this.day.hidden = Boolean(previous) && dayOf(previous) === dayOf(message);
    if (!this.day.hidden) this.day.textContent ||= moment(message.date, "D");
    if (message.notice) return;
    this.article.classList.toggle("mine", message.seat === this.pane.seat);
    this.article.classList.toggle("follows", this.day.hidden && previous.name === message.name);
    const { rows, typed, ...content } = message;
    this.edit.hidden = typed === undefined;
    if (this.#changed("content", content)) this.#drawBubble(message);
    if (this.#changed("rows", rows)) this.#drawKeyboard(rows);
  }

  // Two buttons may have the same label, and then the hint's data says which it means.
  highlight(hint) {
    const buttons = this.message.rows?.flat() ?? [];
    const labelled = buttons.filter(({ text }) => text === hint?.button);
    const meant = buttons.indexOf(labelled.find((each) => each.callback_data === hint.data) ?? labelled[0]);
    this.keyboard?.querySelectorAll("button").forEach((key, place) => key.classList.toggle("hinted", place === meant));
  }

  #changed(part, value) {
    const before = this.#drawn[part];
    this.#drawn[part] = JSON.stringify(value);
    return before !== this.#drawn[part];
  }

  #drawBubble({ name, quote, file, photos, text, entities, date, silent, edited, reaction }) {
    const focused = [...this.bubble.querySelectorAll(FOCUSABLE)].indexOf(document.activeElement);
    const parts = [
      element("b", { class: "author" }, name),
      quote &&
        element(
          "button",
          { class: "quote", onclick: () => this.pane.reveal(quote.id) },
          element("b", {}, quote.name),
          element("span", {}, quote.text),
        ),
      photos && element("div", { class: photos.length > 1 ? "photos album" : "photos" }, ...photos.map(photo)),
      file && attachment(file),
      element(
        "div",
        { class: "words" },
        element("span", { class: "text" }, ...richText(text, entities, this.pane)),
        element("small", { class: "sent" }, silent && noSound(), edited && `${words.edited} `, moment(date, "t")),
      ),
      reaction && element("span", { class: "reaction" }, reaction),
    ];
    this.bubble.replaceChildren(...parts.filter(Boolean));
    if (focused >= 0) (this.bubble.querySelectorAll(FOCUSABLE)[focused] ?? this.article).focus({ preventScroll: true });
  }

  #drawKeyboard(rows) {
    const before = [...this.keyboard.querySelectorAll("button")];
    const focused = before.find((key) => key === document.activeElement);
    const drawRow = (row) => element("div", { class: "row" }, ...row.map((button) => this.#key(button)));
    this.keyboard.replaceChildren(...rows.map(drawRow));
    this.article.classList.toggle("keyed", rows.length > 0);
    if (!focused) return;
    // Marking a choice changes its label and data, so the focused button is found again by its words or place.
    const keys = [...this.keyboard.querySelectorAll("button")];
    const bare = (key) => key.textContent.replace(/[^\p{L}\p{N}]/gu, "") || key.textContent;
    const heir =
      keys.find((key) => bare(key) === bare(focused)) ??
      keys.find((key) => key.matches(".success") && focused.matches(".success")) ??
      keys[Math.min(before.indexOf(focused), keys.length - 1)];
    (heir ?? this.article).focus({ preventScroll: true });
  }

  #key({ text, style, url, callback_data: data }) {
    const press = async () => {
      if (url) return this.pane.open(url);
      key.setAttribute("aria-busy", true);
      await this.pane.tap(this.message.id, data);
      key.removeAttribute("aria-busy");
    };
    const key = element("button", { class: `key ${style ?? ""} ${url ? "link" : ""}`, title: text, onclick: press }, text);
    return key;
  }
}

function noSound() {
  const attributes = { class: "no-sound", role: "img", "aria-label": words.noSound, title: words.noSound };
  return element("span", attributes, icon("no-sound"));
}

function photo({ url, name, spoiler: hidden }) {
  const link = element("a", { class: "photo", href: url, target: "_blank" }, element("img", { src: url, alt: name }));
  return hidden ? spoiler([link], words.hiddenPhoto) : link;
}

function attachment({ url, name, size }) {
  const label = element("span", {}, element("b", {}, name), element("small", {}, size));
  return element("a", { class: "document", href: url, download: name }, icon("file"), label);
}
