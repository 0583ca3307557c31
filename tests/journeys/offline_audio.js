// Gives the page an offline audio context, so that its own player renders a piece faster than it would play.
// `renderAudio()` answers with the loudness of each second and the highest sample.
(seconds) => {
  const RATE = 16000;
  const STEP = 0.15;
  const offline = new OfflineAudioContext(2, Math.ceil(seconds * RATE), RATE);
  const goOn = offline.resume.bind(offline);
  Object.defineProperties(offline, { state: { value: 'running' }, resume: { value: async () => {} } });

  const contexts = [offline];
  window.AudioContext = new Proxy(AudioContext, { construct: (Real) => contexts.pop() ?? new Real() });

  // The sequencer's timer must follow the rendering's clock instead of the wall's.
  const sequencers = [];
  window.setInterval = new Proxy(setInterval, {
    apply: (real, _, [work, ms]) => (ms < 100 ? -sequencers.push(work) : real(work, ms)),
  });
  const sequence = () => sequencers.forEach((work) => work());

  let notes = 0;
  AudioScheduledSourceNode.prototype.start = new Proxy(AudioScheduledSourceNode.prototype.start, {
    apply: (real, node, [when]) => ((notes += node.context === offline && when > 0), real.call(node, when)),
  });
  window.pieceHasBegun = () => (sequence(), notes > 0);

  window.renderAudio = async () => {
    for (let at = STEP; at < seconds - STEP; at += STEP) {
      offline.suspend(at).then(() => (sequence(), goOn()));
    }
    const sound = await offline.startRendering();
    const channels = [sound.getChannelData(0), sound.getChannelData(1)];
    const loudness = Array.from({ length: Math.floor(seconds) }, (_, second) => {
      const samples = channels[0].subarray(second * RATE, (second + 1) * RATE);
      return Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / RATE);
    });
    const peaks = channels.map((samples) => samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0));
    return { loudness, peak: Math.max(...peaks) };
  };
}
