"""Scripts that let a test hide a tab, and count what a page does outside its document."""

SET_HIDDEN = """hidden => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    const value = hidden ? 'hidden' : 'visible';
    Object.defineProperty(document, 'visibilityState', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
}"""

# It also tells when the context is made: a script that Playwright ran before that would count as a gesture.
COUNT_SOUNDS = """
window.sounds = 0;
window.AudioContext = new Proxy(AudioContext, { construct: (Real) => (console.info('audio'), new Real()) });
for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
  prototype.start = new Proxy(prototype.start, { apply: (...call) => (sounds++, Reflect.apply(...call)) });
}"""
