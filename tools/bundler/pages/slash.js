// Some hosts shorten `game/index.html` to `game`, from where every relative address would miss.
if (/\/(?!index$)[^./]+$/.test(location.pathname)) {
  history.replaceState(history.state, "", `${location.pathname}/${location.search}${location.hash}`);
}
