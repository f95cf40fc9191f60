import type { Tab } from "./tab";

/** Black moves first, and wins by 11-15 22-18 15x22. */
const FEN = "B:W22:B11";

/** Has `host` invite a friend from the home page, to a game of three moves. Gives the link. */
export async function invite(host: Tab, side: "first" | "second"): Promise<string> {
  await host.visit(`/en/?mode=online&variant=english&fen=${FEN}`);
  await host.click("button.home-summary");
  await host.waitFor(".setup");
  await host.click(`.setup label:has([value=${side}])`);
  await host.click(".setup [type=submit]");
  await host.waitFor(".lobby .link input");
  await host.ready();
  const [link] = await host.read(".lobby .link input", "value");
  return link!;
}

export async function join(guest: Tab, link: string) {
  await guest.visit(link);
  await guest.click(".lobby .button-primary");
  await guest.expectPlies(0);
}
