// One chat: its header, pinned message, log and toasts.

import { Composer } from "./composer.js";
import { fillQuote, words, write } from "./dom.js";
import { MessageView } from "./message.js";
import { moment } from "./richtext.js";
import { post } from "./server.js";

const TOAST_MILLISECONDS = 3000;
const NEAR_END = 60;

export class Pane {
  #views = new Map();
  #read = new Map();
  #following = true;
  #scrolled = 0;
  #toastTimer;

  // `page` opens links and alerts, which reach beyond one chat.
  constructor(name, page) {
    this.page = page;
    this.node = document.getElementById(name);
    this.tab = document.getElementById(`${name}-tab`);
    this.log = this.#find(".log");
    this.list = this.#find(".messages");
    this.composer = new Composer(this);

    this.#find(".pinned").onclick = () => this.reveal(this.chat.pinned.id);
    this.#find(".start").onclick = () => this.say("/start");
    this.#find(".down").onclick = () => (this.follow(), this.log.focus());
    this.log.onscroll = () => {
      // Stop following new messages only when the visitor scrolls up, not when the log grows.
      const { scrollHeight, scrollTop, clientHeight } = this.log;
      if (scrollHeight - scrollTop - clientHeight < NEAR_END) this.#following = true;
      else if (scrollTop < this.#scrolled) this.#following = false;
      this.#scrolled = scrollTop;
      this.#find(".down").hidden = this.#following;
    };
    const resized = new ResizeObserver(() => {
      if (this.#following) this.follow();
      this.#countUnread();
    });
    resized.observe(this.log);
    resized.observe(this.list);
  }

  draw(chat, { seat, now }, hint) {
    const hadFocus = this.node.contains(document.activeElement) && document.activeElement;
    if (chat.key !== this.chat?.key) {
      this.#views.clear();
      this.list.replaceChildren();
      this.#following = true;
    }
    if (seat !== this.seat) this.#find(".toast").textContent = "";
    Object.assign(this, { chat, seat, now });
    write(this.#find("h2"), chat.title);
    write(this.#find("header small"), chat.subtitle);
    write(this.#find(".about p"), chat.about);
    this.#find(".about").hidden = !chat.closed || chat.messages.length > 0;
    this.#find(".start").hidden = !chat.closed;
    this.#find(".start").classList.toggle("hinted", chat.closed && Boolean(hint));
    this.#find(".pinned").hidden = !chat.pinned;
    if (chat.pinned) fillQuote(this.#find(".pinned"), chat.pinned);
    this.#drawMessages(chat.messages, hint);
    this.composer.draw(chat, seat);
    // At once, since a card that shrinks above would pass for scrolling up.
    if (this.#following) this.follow();
    this.#countUnread();
    if (hadFocus && (document.activeElement === document.body || document.activeElement.hidden)) {
      (hadFocus.matches(".start") ? this.composer.input : this.log).focus({ preventScroll: true });
    }
  }

  follow() {
    this.#following = true;
    this.log.scrollTop = this.log.scrollHeight;
    this.#scrolled = this.log.scrollTop;
  }

  // Scrolls no further than it must. Of a card too tall for the screen, the hinted button is what shows.
  bringIntoView(id) {
    const article = this.#views.get(id)?.article;
    if (this.#following && article === this.list.lastChild?.lastChild) this.follow();
    for (const node of [article, article?.querySelector(".hinted")]) node?.scrollIntoView({ block: "nearest" });
    this.log.onscroll();
  }

  reveal(wanted) {
    const id = this.chat.messages.find(({ photos }) => photos?.some(({ id }) => id === wanted))?.id ?? wanted;
    const article = this.#views.get(id)?.article;
    if (!article) return this.toast(words.gone);
    article.scrollIntoView({ block: "center" });
    this.bringIntoView(id);
    (article.querySelector(".hinted") ?? article).focus({ preventScroll: true });
    article.animate({ backgroundColor: ["#e9b44c70", "transparent"] }, { duration: 1600, easing: "ease-in" });
  }

  toast(text) {
    const toast = this.#find(".toast");
    toast.textContent = text;
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => (toast.textContent = ""), TOAST_MILLISECONDS + 30 * text.length);
  }

  replyTo({ id, name, excerpt }) {
    this.composer.stopEditing();
    this.composer.reply({ id, name, text: excerpt });
    this.composer.input.focus();
  }

  // Types the text for the visitor to send, as a reply if `replied` names a message.
  suggest(text, replied) {
    const message = this.#views.get(replied)?.message;
    this.composer.stopEditing();
    if (message) (this.reveal(replied), this.replyTo(message));
    else this.composer.reply(null);
    this.composer.fill(text);
  }

  open(url) {
    this.page.open(url);
  }

  // These resolve to whether it was done.
  say(text, replied) {
    this.follow();
    return this.#post("/chat/say", { ...this.#place(), text, message: replied });
  }

  upload(files, text, replied, spoiler) {
    const form = new FormData();
    form.append("deed", JSON.stringify({ ...this.#place(), text, message: replied, spoiler }));
    for (const file of files) form.append("file", file);
    this.follow();
    return this.#post("/upload", form);
  }

  edit(message, text) {
    return this.#post("/chat/edit", { ...this.#place(), text, message });
  }

  delete(message) {
    return this.#post("/chat/delete", { ...this.#place(), message });
  }

  start(url) {
    this.follow();
    return this.#post("/chat/follow", { ...this.#place(), text: url });
  }

  async tap(message, data) {
    const { problem, toast, alert, url } = await post("/chat/tap", { ...this.#place(), message, text: data });
    if (alert && toast) this.page.alert(toast);
    else if (problem || toast) this.toast(problem || toast);
    if (url) this.open(url);
  }

  async #post(path, body) {
    const { problem } = await post(path, body);
    if (problem) this.toast(problem);
    return !problem;
  }

  #place() {
    return { seat: this.seat, chat: this.chat.id };
  }

  #find(selector) {
    return this.node.querySelector(selector);
  }

  #drawMessages(messages, hint) {
    const live = new Set(messages.map(({ id }) => id));
    for (const [id, view] of this.#views) {
      if (live.has(id)) continue;
      view.node.remove();
      this.#views.delete(id);
    }
    messages.forEach((message, place) => {
      if (!this.#views.has(message.id)) {
        this.#views.set(message.id, new MessageView(this, message));
        this.list.append(this.#views.get(message.id).node);
      }
      const view = this.#views.get(message.id);
      view.draw(message, messages[place - 1]);
      view.highlight(hint?.message === message.id ? hint : null);
    });
    for (const time of this.list.querySelectorAll("[data-relative]")) {
      write(time, moment(Number(time.dataset.relative), "r", this.now));
    }
  }

  #countUnread() {
    if (!this.chat) return;
    const { key, messages } = this.chat;
    if (this.node.offsetParent) this.#read.set(key, messages.at(-1)?.id ?? 0);
    const unread = messages.filter((message) => !message.notice && message.seat !== this.seat && message.id > (this.#read.get(key) ?? 0));
    const count = this.tab.querySelector(".count");
    count.hidden = !unread.length;
    count.textContent = unread.length;
  }
}
