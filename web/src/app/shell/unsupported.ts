// Shows a message if the browser cannot run the site at all. Such a browser may fail to parse the
// other scripts, so this one is a classic script: it imports nothing, and uses no recent syntax.
{
  // `toSorted` is the newest feature that every page needs, in each browser, so it stands for the
  // rest.
  const isOld = !("toSorted" in Array.prototype);
  const reason = isOld ? "old" : typeof WebAssembly === "undefined" ? "webassembly" : undefined;
  const message = document.getElementById(`unsupported-${reason}`);
  const banner = document.getElementById("load-failed");
  if (reason && message && banner) {
    document.documentElement.setAttribute("data-unsupported", reason);
    banner.textContent = message.textContent;
    banner.removeAttribute("hidden");
  }
}
