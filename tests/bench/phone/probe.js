/** Runs in the page, so that the driver's own delays are in no figure. */
window.probe = {
  find: (selector, text = '') =>
    [...document.querySelectorAll(selector)].find((element) => element.textContent.includes(text)),

  /** The element, as soon as it is there and nothing is loading. */
  present: (selector, text) =>
    new Promise((resolve) => {
      const look = () => {
        const element = !document.querySelector('.message.busy') && probe.find(selector, text);
        if (!element) return;
        observer.disconnect();
        resolve(element);
      };
      const observer = new MutationObserver(look);
      observer.observe(document, { subtree: true, childList: true, attributeFilter: ['class', 'disabled'] });
      look();
    }),

  /** When it has been painted, in milliseconds since the site was opened, and where. */
  async shown(selector, text) {
    const element = await probe.present(selector, text);
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    const { x, y, width, height } = element.getBoundingClientRect();
    return { at: performance.now(), x: x + width / 2, y: y + height / 2 };
  },

  /** Milliseconds from following a path, or pressing the button with these words, until `selector` is painted. */
  async open(way, selector) {
    const link = () => document.body.appendChild(Object.assign(document.createElement('a'), { href: way }));
    const pressed = way.startsWith('/')
      ? link()
      : (probe.find(`[aria-label*="${way}"]`) ?? probe.find('button', way));
    const began = performance.now();
    pressed.click();
    return (await probe.shown(selector)).at - began;
  },

  /** The time between frames, until `selector` is there. */
  async frames(selector) {
    const times = [];
    let over = false;
    probe.present(selector).then(() => (over = true));
    while (!over) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, index) => time - times[index]);
  },
};
