// The page's WebSocket. It keeps what the server has said, and comes back by itself after a break.

const GOODBYE = 4000;
const NOTICE_MS = 7000;

export class Connection {
  welcome = null;
  seen = null;
  isOpen = false;
  farewell = ""; // Why the server will not have this page.
  notice = "";
  #waiting = [];
  #skew = 0;
  #failures = 0;
  #socket;
  #retry;
  #noticeTimer;

  constructor(path, hello, onChange) {
    Object.assign(this, { path, hello, onChange });
    this.reconnect();
    // A phone that slept may hold a dead socket for minutes before it finds out.
    let hiddenAt = 0;
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) hiddenAt = Date.now();
      else if (!this.farewell && (!this.isOpen || Date.now() - hiddenAt > 15_000)) this.reconnect();
    });
  }

  get isBusy() {
    return !this.isOpen || this.#waiting.length > 0;
  }

  // By the server's clock, in seconds.
  get now() {
    return performance.now() / 1000 + this.#skew;
  }

  // Gives the reply, or null if it was refused or lost.
  ask(request) {
    if (!this.isOpen) return Promise.resolve(null);
    this.#socket.send(JSON.stringify(request));
    const reply = new Promise((resolve) => this.#waiting.push(resolve));
    this.tell("");
    return reply;
  }

  tell(notice) {
    this.notice = notice;
    clearTimeout(this.#noticeTimer);
    if (notice) this.#noticeTimer = setTimeout(() => this.tell(""), NOTICE_MS);
    this.onChange();
  }

  reconnect() {
    this.#disconnect();
    const socket = (this.#socket = new WebSocket(`${location.origin.replace("http", "ws")}${this.path}`));
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", ...this.hello() }));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = (event) => {
      this.#disconnect();
      if (event.code !== GOODBYE)
        this.#retry = setTimeout(() => this.reconnect(), Math.min(250 * 2 ** this.#failures++, 2000));
      this.onChange();
    };
  }

  #disconnect() {
    clearTimeout(this.#retry);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.isOpen = false;
    for (const resolve of this.#waiting.splice(0)) resolve(null);
  }

  #receive({ type, now, ...body }) {
    if (type === "welcome") {
      this.welcome = body;
      return;
    }
    if (type === "update") {
      if (body.scene) body.scene = { ...this.seen?.scene, ...body.scene };
      this.seen = { ...this.seen, ...body };
      this.#skew = now - performance.now() / 1000;
      [this.isOpen, this.#failures] = [true, 0];
    } else if (!this.isOpen) this.farewell = body.reason;
    else {
      this.#waiting.shift()?.(type === "done" ? body : null);
      if (type === "refused") this.tell(body.reason);
    }
    this.onChange();
  }
}
