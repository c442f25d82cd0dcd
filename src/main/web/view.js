// The elements of page.html. brickphone.web.Browser says what each method is for.

const NEWS_MILLIS = 5000;
const PROBLEM_MILLIS = 12000;

/** A problem that is younger than this can't have been read, so news is added to it. */
const UNREAD_MILLIS = 2000;

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [_type]
 */
export const element = (id, _type) => /** @type {T} */ (document.getElementById(id));

/** @param {string} tag @param {string} text */
const withText = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });

export const isFramed = window.top !== window;

let lastProblem = "";

/** The last picture that each canvas was given. An earlier one may take longer to decode. */
const pictures = new Map();

export const view = {
  stage() {
    const { x, y, width, height } = element("phone").getBoundingClientRect();
    return [x, y, width, height].map((length) => length * devicePixelRatio);
  },

  pixelRatio: () => devicePixelRatio,

  isTouch: () => matchMedia("(pointer: coarse)").matches,

  /** @type {(id: string, x: number, y: number, w: number, h: number, clipPath: string) => void} */
  place(id, x, y, w, h, clipPath) {
    const [left, top, width, height] = [x, y, w, h].map((px) => `${px / devicePixelRatio}px`);
    Object.assign(element(id).style, { left, top, width, height, clipPath });
  },

  /** @type {(id: string, svg: string) => void} */
  drawSvg(id, svg) {
    const image = new Image();
    pictures.set(id, image);
    image.onload = () => {
      if (pictures.get(id) === image) {
        view.resizeCanvas(id, image.width, image.height);
        element(id, HTMLCanvasElement).getContext("2d")?.drawImage(image, 0, 0);
      }
    };
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  },

  /** @type {(id: string, indices: Int8Array, palette: Int32Array, x: number, y: number, width: number) => void} */
  drawPixels(id, indices, palette, x, y, width) {
    const image = new ImageData(width, indices.length / width);
    const pixels = new Int32Array(image.data.buffer);
    for (let i = 0; i < pixels.length; i++) {
      pixels[i] = palette[indices[i]];
    }
    element(id, HTMLCanvasElement).getContext("2d")?.putImageData(image, x, y);
  },

  /** @type {(id: string, width: number, height: number) => void} */
  resizeCanvas(id, width, height) {
    Object.assign(element(id), { width, height });
  },

  /** @type {(id: string, name: string, on: boolean) => void} */
  setClass(id, name, on) {
    element(id).classList.toggle(name, on);
  },

  /** @type {(id: string, rgb: number) => void} */
  setBackground(id, rgb) {
    element(id).style.background = `#${rgb.toString(16).padStart(6, "0")}`;
  },

  /** @type {(id: string, text: string) => void} */
  setText(id, text) {
    element(id).textContent = text;
  },

  /** @type {(hint: string, separator: string) => void} */
  setHint(hint, separator) {
    const parts = hint.split(separator).map((part) => withText("span", `${part} `));
    element("hint").replaceChildren(...parts);
  },

  /** @type {(action: string, label: string, icon: string[], held: boolean) => void} */
  setButton(action, label, icon, held) {
    const id = `command-${action}`;
    const button = element(id) ?? element("toolbar").appendChild(document.createElement("button"));
    Object.assign(button, { id, type: "button", title: label });
    Object.assign(button.dataset, { action }, held && { held });
    button.setAttribute("aria-label", label);
    button.innerHTML = `<svg viewBox="0 0 20 20" aria-hidden="true">
      <path fill="none" stroke="currentColor" stroke-width="1.5" stroke-linecap="round"
        stroke-linejoin="round"/><path fill="currentColor"/></svg>`;
    button.querySelectorAll("path").forEach((path, i) => {
      path.setAttribute("d", icon[i]);
    });
  },

  /** @param {string} rows */
  setKeySheet(rows) {
    const lines = rows.split("\n").map((row) => {
      const line = document.createElement("div");
      line.append(...row.split("\t").map((text, i) => withText(i === 0 ? "span" : "kbd", text)));
      return line;
    });
    element("key-sheet").replaceChildren(...lines);
  },

  /** @type {(text: string, isProblem?: boolean) => void} */
  report(text, isProblem = false) {
    const status = element("status");
    const age = Number(status.getAnimations()[0]?.currentTime ?? Infinity);
    const keepsProblem = !isProblem && status.matches(".problem") && age < UNREAD_MILLIS;
    lastProblem = isProblem ? text : lastProblem;
    status.textContent = keepsProblem ? `${lastProblem} ${text}` : text;
    status.className = isProblem || keepsProblem ? "problem" : "";
    // The share dialog hides the rest of the page.
    if (text && element("share-body").matches(".ready")) {
      view.setText("share-news", text);
    }
    status.classList.toggle("long", status.offsetHeight > element("footer").offsetHeight);
    for (const earlier of status.getAnimations()) {
      earlier.cancel();
    }
    if (!status.textContent) {
      return;
    }
    // While it shows, it takes taps, so that none reaches a button that it covers.
    const shown = { opacity: [1, 1], pointerEvents: ["auto", "auto"] };
    const showing = status.animate(
      shown,
      status.matches(".problem") ? PROBLEM_MILLIS : NEWS_MILLIS,
    );
    status.onclick = () => showing.cancel();
  },

  /** Adds a warning to whatever is showing, such as a game's result. @param {string} warning */
  warn(warning) {
    const status = element("status");
    const showing = status.getAnimations().length > 0 ? `${status.textContent} ` : "";
    view.report(showing + warning, true);
  },

  /** Takes a warning away if it is showing, and returns whether it went unread. @param {string} warning */
  withdraw(warning) {
    const status = element("status");
    const [showing] = status.textContent.includes(warning) ? status.getAnimations() : [];
    const age = Number(showing?.currentTime ?? Infinity);
    showing?.cancel();
    return age < NEWS_MILLIS;
  },

  /** @param {string} result */
  announce(result) {
    const status = element("status");
    const problemShows = status.matches(".problem") && status.getAnimations().length > 0;
    view.report(problemShows ? `${status.textContent} ${result}` : result, problemShows);
  },

  toggleFullScreen() {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch(() => view.report("The browser refused to go full screen.", true));
  },
};
