// Listens to what a page's AudioWorklet plays, from a second worklet on the same audio thread.

/**
 * For a page to run first. `probe.onsets` then grows with the audio clock's time of each first sample after a silence,
 * and `probe.silences` with the time at which each silence began.
 */
export function installProbe() {
  const source = `registerProcessor("probe", class extends AudioWorkletProcessor {
    isSilent = true;
    process([[left = []]]) {
      const first = left.findIndex((sample) => Math.abs(sample) > 1e-6);
      const time = currentTime + Math.max(first, 0) / sampleRate;
      if (this.isSilent !== first < 0) this.port.postMessage([first < 0, time]);
      this.isSilent = first < 0;
      return true;
    }
  });`;
  window.probe = { onsets: [], silences: [] };
  const { connect } = AudioNode.prototype;
  AudioWorkletNode.prototype.connect = function (destination) {
    const { context } = this;
    context.audioWorklet.addModule(`data:text/javascript,${encodeURIComponent(source)}`).then(() => {
      const node = new AudioWorkletNode(context, "probe");
      node.port.onmessage = ({ data: [isSilent, time] }) => window.probe[isSilent ? "silences" : "onsets"].push(time);
      connect.call(connect.call(this, node), destination);
      window.probe.context = context;
    });
    return connect.call(this, destination);
  };
}
