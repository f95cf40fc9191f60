import { useLayoutEffect, useState } from "preact/hooks";
import { withLateMessages } from "../../base/i18n";
import { SETUP_HASH } from "../../base/address/pages";
import { replaceAddress } from "../../base/address/replaceAddress";

interface Controls {
  /** The dialog, while it is open. */
  Dialog?: typeof import("./SetupDialog").SetupDialog;
  /** Whether its code could not be fetched. */
  failed?: boolean;
  open: () => void;
  close: () => void;
}

/** Opens the choices. Their code is fetched only then, since a first game needs none of it. */
export function useSetupDialog(): Controls {
  const [state, setState] = useState<Pick<Controls, "Dialog" | "failed">>({});
  const open = (): void =>
    void withLateMessages(import("./SetupDialog")).then(
      (loaded) => setState({ Dialog: loaded.SetupDialog }),
      () => setState({ failed: true }),
    );
  useLayoutEffect(() => {
    if (location.hash !== SETUP_HASH) return;
    replaceAddress(location.pathname + location.search);
    open();
  }, []);
  return { ...state, open, close: () => setState({}) };
}
