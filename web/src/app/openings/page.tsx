import "./openings.css";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { pageQuery } from "../../base/address/pages";
import { replaceAddress } from "../../base/address/replaceAddress";
import { t } from "../../base/i18n";
import { ErrorPage } from "../../base/ui/ErrorPage";
import { BadAddress, orBadAddress } from "../../model/links/query";
import {
  type Listing,
  listUrl,
  readView,
  type Selection,
  selectionUrl,
  type View,
} from "./address";
import { LineList } from "./LineList";
import { OpeningList } from "./OpeningList";
import { OpeningScreen } from "./OpeningScreen";
import { Trainer } from "./Trainer";

function readAddress(): View | BadAddress {
  return orBadAddress(() => readView(pageQuery()));
}

export function Page(): VNode {
  const [view, setView] = useState(readAddress);
  useLayoutEffect(() => addEventListener("popstate", () => setView(readAddress())), []);
  if (view instanceof BadAddress)
    return <ErrorPage title={t("bad-address")}>{view.message}</ErrorPage>;
  if (view.name === "lines") return <LineList />;
  if (view.name === "trainer") return <Trainer opened={view.sitting} />;
  if (view.name === "list") {
    const show = (listing: Listing): void => {
      replaceAddress(listUrl(listing));
      setView({ name: "list", listing });
    };
    return <OpeningList listing={view.listing} onChange={show} />;
  }
  const select = (selection: Selection): void => {
    // Back undoes a move that left the opening, but not each step along its line.
    if (selection.opening !== view.selection.opening) history.pushState(null, "");
    replaceAddress(selectionUrl(selection));
    setView({ name: "opening", selection });
  };
  return <OpeningScreen selection={view.selection} onChange={select} />;
}
