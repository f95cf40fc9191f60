// The entry point of every page: loads its code, language and rules, and renders over its static
// HTML.
import "../../base/styles/index.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { FALLBACK_LANGUAGE, LANGUAGES, loadLanguage } from "../../base/i18n";
import { isDarkSideRed } from "../../base/i18n/sideWords";
import { removeCanonicalForPeople } from "./canonical";
import { enableOffline } from "./offline/register";
import { PAGE_NAMES } from "../../base/address/pages";
import { loadPage, pageSourceFolder } from "./loadPage";
import { messageGroupOf } from "../../base/i18n/groups";
import { nextTask } from "../../base/ui/nextTask";
import { warmUpRules } from "../../model/rules/warmUp";
import { renderHeader } from "./Header";
import { App } from "./App";
import { prepareSound, setSoundEnabled } from "../../base/ui/sound";
import { settings } from "../../model/player/settings";

async function start(): Promise<void> {
  const { lang, dataset } = document.documentElement;
  // unsupported.ts has said why the page cannot start.
  if ("unsupported" in dataset) return;
  // Evaluating the modules has made this task long enough.
  await nextTask();
  const name = PAGE_NAMES.find((known) => known === dataset["page"]) ?? "404";
  const language = loadLanguage(
    LANGUAGES.includes(lang) ? lang : FALLBACK_LANGUAGE,
    messageGroupOf(pageSourceFolder(name)),
  );
  const loading = Promise.all([loadPage(name), language, warmUpRules()]);
  effect(() => setSoundEnabled(settings.value.sound));
  effect(() => void (isDarkSideRed.value = settings.value.pieces === "american"));
  if (!["progress", "404"].includes(name)) prepareSound();
  const [{ Page }] = await loading;
  await nextTask();
  renderHeader(name);
  await nextTask();
  render(<App name={name} Page={Page} />, document.getElementById("app") ?? document.body);
  dataset["ready"] = "";
  removeCanonicalForPeople();
  enableOffline();
}

start().catch((error: unknown) => {
  document.getElementById("load-failed")?.removeAttribute("hidden");
  throw error;
});
