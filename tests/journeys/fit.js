// What does not fit on the page as it is now, in sentences. fit.py runs it.
async () => {
  const CONTROLS = 'button, a[href], input, select, textarea, summary';
  // The letters on a card or in a drawing are part of the picture.
  const PICTURES = 'svg, [data-card]';
  // These lie over the page for a moment, on purpose.
  const PASSING = '.toast, .speech, .stamp, .burst, .tray, .burying, .pile.taking, aside.floating';
  const SLACK = 2;
  const LEAST_FONT = 9;
  const AXES = [
    { from: 'left', to: 'right', overflow: 'overflowX', scroll: 'scrollLeft', extent: 'scrollWidth' },
    { from: 'top', to: 'bottom', overflow: 'overflowY', scroll: 'scrollTop', extent: 'scrollHeight' },
  ];
  const page = document.documentElement;
  const styles = new Map();
  const style = (element) =>
    styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element);
  const rem = () => parseFloat(style(page).fontSize);
  const scrolls = (element, axis) => /auto|scroll/.test(style(element)[axis.overflow]);

  function named(element, words = element.getAttribute('aria-label') ?? element.textContent) {
    const tag = (each) =>
      [each.localName, ...[...each.classList].filter((name) => !/^svelte-/.test(name))].join('.');
    const known = element.parentElement?.closest('[class]:not([class^=svelte-], [class=""])');
    return `"${words.trim().replace(/\s+/g, ' ').slice(0, 32)}" (${known ? `${tag(known)} ` : ''}${tag(element)})`;
  }

  function boxOf(element) {
    if (element === page) return { left: 0, top: 0, right: page.clientWidth, bottom: page.clientHeight };
    return element.getBoundingClientRect();
  }

  /** The element and the ancestors that can clip or scroll it. They end with the page, unless it is fixed. */
  function holders(element) {
    const found = [];
    for (let each = element, escapes = 'static'; each; each = each.parentElement) {
      const { position, transform, translate, scale, rotate, filter, contain, display } = style(each);
      const holdsAll = [transform, translate, scale, rotate, filter, contain].some(
        (value) => value !== 'none',
      );
      const placed = position !== 'static' || each === page;
      if (!holdsAll && (escapes === 'fixed' || (escapes === 'absolute' && !placed))) continue;
      if (display !== 'contents') found.push(each);
      if (each.matches(':modal')) break;
      escapes = position;
    }
    return found;
  }

  function shown(element) {
    while (style(element).display === 'contents') element = element.parentElement;
    if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return false;
    for (let each = element; each; each = each.parentElement)
      if (each.inert || style(each).clipPath === 'inset(50%)') return false;
    return true;
  }

  function opaque(element) {
    if (element instanceof SVGGeometryElement || element instanceof HTMLImageElement) return true;
    const { backgroundColor, backgroundImage, backgroundClip } = style(element);
    const solidGradient = /rgb\(/.test(backgroundImage) && !/rgba\(/.test(backgroundImage);
    return backgroundClip !== 'text' && (backgroundColor.startsWith('rgb(') || solidGradient);
  }

  function rangeOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return range;
  }

  /** A line's box is taller than its letters, and so may overlap the next without harm. */
  function inkOf(range) {
    return [...range.getClientRects()]
      .filter(({ width, height }) => width > 1 && height > 1)
      .map(({ left, right, top, bottom, height }) => ({
        left,
        right,
        top: top + height * 0.25,
        bottom: bottom - height * 0.22,
      }));
  }

  function textsIn(root) {
    const texts = [];
    for (const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT); walker.nextNode();) {
      const node = walker.currentNode;
      const element = node.parentElement;
      if (!node.data.trim() || element.closest(PICTURES) || !shown(element)) continue;
      const range = rangeOf(node, node.data.search(/\S/), node.data.trimEnd().length);
      const boxes = inkOf(range);
      if (boxes.length)
        texts.push({
          node,
          element,
          boxes,
          origin: boxOf(element),
          held: holders(element),
          name: named(element, node.data),
        });
    }
    return texts;
  }

  function controlsIn(root) {
    return [...root.querySelectorAll(CONTROLS)]
      .map((control) => (control.type === 'radio' && control.closest('label')) || control)
      .filter((element) => shown(element) && boxOf(element).width > 1)
      .map((element) => ({
        element,
        boxes: [...element.getClientRects()].map((box) => box.toJSON()),
        origin: boxOf(element),
        held: holders(element).slice(1),
        name: named(element),
      }));
  }

  function* sideways(root) {
    if (root === document.body && page.scrollWidth > page.clientWidth + 1) yield 'the page scrolls sideways';
    for (const each of [root, ...root.querySelectorAll('*')]) {
      const [across, down] = AXES.map((axis) => scrolls(each, axis));
      if (!down || !shown(each)) continue;
      // A strip that is meant to scroll sideways says so with `overflow: auto hidden`.
      if (across && each.scrollWidth > each.clientWidth + 1) yield `${named(each)} scrolls sideways`;
      if (each.scrollHeight > each.clientHeight + rem() && each.clientHeight < 4 * rem())
        yield `${named(each)} scrolls in a slit`;
    }
  }

  /** Also trims the boxes to what is left of a name that ends in an ellipsis. */
  function outOfSight({ element, node, boxes, held, name }) {
    for (const axis of AXES)
      for (const box of boxes) {
        // A hand may sink into the edge of the screen, as long as half of each card shows.
        const slack = !node && element.closest(PICTURES) ? (box[axis.to] - box[axis.from]) / 2 : SLACK;
        let [from, to] = [box[axis.from], box[axis.to]];
        for (const holder of held.includes(page) ? held : [...held, null]) {
          const edge = holder === page || !holder;
          if (!edge && (style(holder)[axis.overflow] === 'visible' || style(holder).display === 'inline'))
            continue;
          const frame = boxOf(holder ?? page);
          const scrolling = edge ? holder && axis.from === 'top' : scrolls(holder, axis);
          // A reversed column, such as a chat, is scrolled from its end.
          const reversed =
            scrolling && axis.from === 'top' && style(holder).flexDirection === 'column-reverse';
          const origin = reversed ? frame.bottom - holder.scrollHeight : frame[axis.from];
          const start = origin - (scrolling ? holder[axis.scroll] : 0);
          const end = scrolling ? start + holder[axis.extent] : frame[axis.to];
          if (from < start - slack || to > end + slack) {
            if (edge) return `${name} leaves the screen`;
            const shortened = style(holder).textOverflow === 'ellipsis' && element.closest('bdi');
            // A right-to-left name loses its left side.
            [from, to] = [Math.max(from, start), Math.min(to, end)];
            if (!shortened || to - from < 2.5 * parseFloat(style(element).fontSize))
              return `${name} is cut off`;
            [box[axis.from], box[axis.to]] = [from, to];
          }
          if (scrolling) [from, to] = [frame[axis.from], frame[axis.to]];
        }
      }
  }

  function spilt({ boxes, held, name }) {
    for (const holder of held) {
      if (holder === document.body || AXES.some((axis) => scrolls(holder, axis))) return;
      if (opaque(holder) || holder.matches('td, th')) {
        const frame = boxOf(holder);
        const beyond = (box) =>
          AXES.some(({ from, to }) => box[from] < frame[from] - SLACK || box[to] > frame[to] + SLACK);
        return boxes.some(beyond) && `${name} spills out of ${named(holder)}`;
      }
      if (/absolute|fixed/.test(style(holder).position)) return;
    }
  }

  /** A code may break anywhere, and so may a word or an address of ordinary size that is nearly as wide as the screen. */
  function broken({ element, node, boxes, name }) {
    const { overflowWrap, wordBreak, fontSize } = style(element);
    if (boxes.length < 2 || element.closest('code, pre') || overflowWrap + wordBreak === 'normalnormal')
      return;
    const partsOf = (start, { length }) => inkOf(rangeOf(node, start, start + length));
    const wraps = (parts) => parts.length > 1 && parts[0].bottom <= parts.at(-1).top;
    for (const { 0: run, index } of node.data.matchAll(/\S{2,}/g)) {
      const parts = partsOf(index, run);
      if (!wraps(parts)) continue;
      const width = parts.reduce((sum, part) => sum + part.right - part.left, 0);
      if (width > 0.7 * page.clientWidth && parseFloat(fontSize) <= 1.15 * rem()) continue;
      for (const word of run.matchAll(/[\p{L}\p{N}]{2,}/gu))
        if (wraps(partsOf(index + word.index, word[0]))) return `"${word[0]}" is broken in ${name}`;
    }
  }

  const tiny = ({ element, name }) =>
    parseFloat(style(element).fontSize) < LEAST_FONT && `${name} is too small to read`;

  /** Only of texts that scroll together. What a bar lies over is for `covered` to judge. */
  function* overlapping(texts) {
    const apart = (each) =>
      /fixed|sticky/.test(style(each).position) || AXES.some((axis) => scrolls(each, axis));
    const cross = (one, other) =>
      AXES.every(({ from, to }) => Math.min(one[to], other[to]) - Math.max(one[from], other[from]) > SLACK);
    for (const layer of Map.groupBy(texts, ({ held }) => held.find(apart)).values())
      for (const [index, one] of layer.entries())
        for (const other of layer.slice(index + 1))
          if (one.boxes.some((box) => other.boxes.some((each) => cross(box, each))))
            yield `${one.name} overlaps ${other.name}`;
  }

  /** Where each scroller stood before `coverAt` moved it. */
  const scrolled = new Map();

  /** What lies over a point of the thing wherever it is scrolled to, if anything does. */
  function coverAt({ element, held, origin }, x, y, hides) {
    const scrollers = held.filter((each) => each === page || AXES.some((axis) => scrolls(each, axis)));
    const point = () => [x + boxOf(element).left - origin.left, y + boxOf(element).top - origin.top];
    let cover;
    // First where it is, since scrolling is slow.
    for (const share of scrollers.length ? [null, 0.3, 0.5, 0.75, 0.05, 0.95] : [null]) {
      for (const each of share ? scrollers : []) {
        if (!scrolled.has(each)) scrolled.set(each, { left: each.scrollLeft, top: each.scrollTop });
        const [frame, [left, top]] = [boxOf(each), point()];
        each.scrollBy({
          left: left - (frame.left + frame.right) / 2,
          top: top - frame.top - share * (frame.bottom - frame.top),
          behavior: 'instant',
        });
      }
      const stack = document.elementsFromPoint(...point());
      const own = stack.findIndex((each) => element.contains(each));
      if (own < 0) continue;
      cover = stack
        .slice(0, own)
        .find((each) => !each.contains(element) && !each.closest(PASSING) && hides(each));
      if (!cover) break;
    }
    return cover;
  }

  const along = (box, x, y) => [box.left + x * (box.right - box.left), box.top + y * (box.bottom - box.top)];

  function covered(text) {
    const hides = (each) => opaque(each) && shown(each);
    for (const box of new Set([text.boxes[0], text.boxes.at(-1)]))
      for (const x of [0.15, 0.85]) {
        const cover = coverAt(text, ...along(box, x, 0.5), hides);
        if (cover) return `${text.name} is under ${named(cover.closest('svg')?.parentElement ?? cover)}`;
      }
  }

  /** Any part will do for a card in a fan. Another control needs its middle. */
  function unreachable(control) {
    if (style(control.element).pointerEvents === 'none') return;
    const fanned = control.element.closest(PICTURES) || control.element.querySelector('[data-card]');
    let cover;
    for (const x of fanned ? [0.5, 0.25, 0.1] : [0.5])
      for (const y of fanned ? [0.5, 0.25] : [0.5])
        if (!(cover = coverAt(control, ...along(control.boxes[0], x, y), () => true))) return;
    return `${control.name} cannot be pressed under ${named(cover)}`;
  }

  /** The top sheet, since what lies under one is hidden on purpose. */
  function inFront() {
    const dialog =
      document.activeElement.closest(':modal') ?? [...document.querySelectorAll(':modal')].at(-1);
    const chat = document.querySelector('section.chat');
    const floats = chat && holders(chat).some((each) => /fixed|absolute/.test(style(each).position));
    return dialog ?? document.querySelector('.panel.questions') ?? (floats ? chat : document.body);
  }

  function measure() {
    const root = inFront();
    const [texts, controls] = [textsIn(root), controlsIn(root)];
    const lasting = texts.filter(({ element }) => !element.closest(PASSING));
    const faults = [
      ...sideways(root),
      ...texts.map((text) => outOfSight(text) || spilt(text) || broken(text) || tiny(text)),
      ...controls.map(outOfSight),
      ...overlapping(lasting),
      // These scroll, so they come after all that compares boxes.
      ...controls.map(unreachable),
    ];
    // What lets clicks through hides a text all the same.
    const solid = new CSSStyleSheet();
    solid.replaceSync('* { pointer-events: auto !important }');
    document.adoptedStyleSheets.push(solid);
    faults.push(...lasting.map(covered));
    document.adoptedStyleSheets.pop();
    for (const [each, place] of scrolled) each.scrollTo({ ...place, behavior: 'instant' });
    scrolled.clear();
    return [...new Set(faults.filter(Boolean))];
  }

  async function settle() {
    await document.fonts.ready;
    // Without scripts no frame is announced, and nothing moves.
    if (matchMedia('(scripting: none)').matches) return;
    for (let frames = 3; frames; frames--) await new Promise(requestAnimationFrame);
    const passing = (each) => each.playState === 'running' && each.effect.getComputedTiming().endTime < 4000;
    await Promise.allSettled(
      document
        .getAnimations()
        .filter(passing)
        .map((each) => each.finished),
    );
  }

  // Some parts measure themselves and move a few frames later, so a fault counts only if it stays.
  await settle();
  const first = measure();
  if (!first.length) return first;
  await settle();
  return measure().filter((fault) => first.includes(fault));
};
