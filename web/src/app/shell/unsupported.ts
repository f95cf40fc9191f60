// Says so if the browser cannot run the site at all. Such a browser may fail to parse the other
// scripts, so this one is a classic script: it imports nothing, and uses no recent syntax.
{
  // Of all that the page calls on every visit, `toSorted` came last to each of the browsers.
  const isOld = !("toSorted" in Array.prototype);
  const lack = isOld ? "old" : typeof WebAssembly === "undefined" ? "webassembly" : undefined;
  const message = document.getElementById(`unsupported-${lack}`);
  const banner = document.getElementById("load-failed");
  if (lack && message && banner) {
    document.documentElement.setAttribute("data-unsupported", lack);
    banner.textContent = message.textContent;
    banner.removeAttribute("hidden");
  }
}
