// Runs before the first paint, so that a chosen look never flashes another and no tap is missed.
// It is loaded as a classic script, so it may import only files that nothing else imports.
import { guardDoubleTaps } from "../../base/ui/doubleTap";

guardDoubleTaps();

try {
  // The home page's static form would show other choices than this visitor's.
  const known = Object.keys(localStorage).some((key) => key.startsWith("naname."));
  if (known || location.search) document.documentElement.dataset["personal"] = "";
  const stored = JSON.parse(localStorage.getItem("naname.settings") ?? "") as {
    data: Record<string, string | undefined>;
  };
  for (const look of ["theme", "board"]) {
    if (stored.data[look]) document.documentElement.dataset[look] = stored.data[look];
  }
} catch {
  // Nothing is stored, or storage is blocked: follow the device.
}
