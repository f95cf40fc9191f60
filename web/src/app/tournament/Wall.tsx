import "./wall.css";
import "../../widgets/game/players.css";
import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { onResize } from "../../base/ui/onResize";
import { pointsText } from "../../model/online/words";
import { type Color, readPosition } from "../../model/rules";
import { gamePath, tournamentPath } from "../../model/server/api";
import type { PairingView, TournamentView } from "../../model/server/protocol";
import { PieceIcon } from "../../widgets/board/shapes";
import { Thumbnail } from "../../widgets/board/Thumbnail";
import { Clock } from "../../widgets/game/Clock";
import { LoopbackNotice, QrCode, shareUrl } from "../../widgets/link/ShareLink";
import { Heading } from "./Heading";
import { currentGames, playersByNumber, pointsOf, sidesOf } from "./pairings";
import { Podium } from "./Podium";
import type { TournamentProps } from "./session";
import { columnsFor } from "./wallLayout";

/** As many ids as fit in one message to the server. */
const MAX_BOARDS = 500;

/** All the boards at once, for a projector. It shows nothing private. */
export function Wall(props: TournamentProps): VNode {
  const { view } = props;
  const url = shareUrl(tournamentPath(view.id));
  const isOpen = view.status === "open";
  return (
    <div class="wall">
      <div class="wall-head">
        <Heading {...props} />
        {document.fullscreenEnabled && (
          <Button label={t("wall-full-screen")} onClick={toggleFullScreen} />
        )}
        <Button
          look="icon"
          icon="close"
          label={t("tournament-back")}
          href={tournamentPath(view.id)}
        />
      </div>
      {isOpen && (
        <section class="wall-invitation">
          <h2>{t("wall-scan")}</h2>
          <QrCode text={url} />
          <p>{location.host + tournamentPath(view.id)}</p>
          <LoopbackNotice />
        </section>
      )}
      {view.status === "playing" && <Boards {...props} />}
      {view.status === "finished" && (
        <div class="wall-podium">
          <Podium view={view} />
        </div>
      )}
      <aside class="wall-side card">
        <h2>{t(isOpen ? "tournament-players" : "tournament-tab-standings")}</h2>
        <Leaders view={view} />
        {!isOpen && view.entry_open && <QrCode text={url} />}
      </aside>
    </div>
  );
}

function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  // The wall works in a window too.
  change.catch(() => undefined);
}

function Leaders({ view }: { view: TournamentView }): VNode {
  const rows = view.standings.filter(({ rank }) => rank !== null);
  return (
    <ol tabIndex={0} aria-label={t("tournament-players")}>
      {(view.round > 0 ? rows : rows.toReversed()).map((row) => (
        <li key={row.player}>
          {view.round > 0 && <span class="muted">{row.rank}</span>}
          <bdi>{row.name}</bdi>
          {view.round > 0 && <b>{pointsText(row.points)}</b>}
        </li>
      ))}
    </ol>
  );
}

function Boards(props: TournamentProps): VNode {
  const { session, view } = props;
  const games = currentGames(view).slice(0, MAX_BOARDS);
  const ids = games.flatMap(({ game }) => game ?? []);
  useEffect(() => session.watch(ids), [ids.join()]);

  const area = useRef<HTMLDivElement>(null);
  const [[width, height], setSize] = useState([0, 0]);
  useLayoutEffect(() => {
    const element = area.current;
    return element
      ? onResize(element, () => setSize([element.clientWidth, element.clientHeight]))
      : undefined;
  }, []);
  const { columns, side } = columnsFor(games.length, width, height);
  const players = playersByNumber(view);
  return (
    <div
      ref={area}
      class="wall-boards"
      style={{ gridTemplateColumns: `repeat(${columns}, ${Math.floor(side)}px)` }}
    >
      {width > 0 &&
        games.map((pairing) => (
          <WallBoard
            key={pairing.board}
            {...props}
            pairing={pairing}
            nameOf={(color) => players.get(pairing[color])?.name}
          />
        ))}
    </div>
  );
}

interface BoardProps extends TournamentProps {
  pairing: PairingView;
  nameOf: (color: Color) => string | undefined;
}

function WallBoard({ session, view, pairing, nameOf }: BoardProps): VNode {
  // Computed, so that a move redraws its own board and no other.
  const board = useComputed(() => session.boards.value.get(pairing.game ?? "")).value;
  const position = readPosition(view.variant, board?.fen);
  const [bottom, top] = sidesOf(view);
  const bar = (color: Color): VNode => {
    const [points, times] = [pointsOf(view, pairing, color), board?.times];
    return (
      <p>
        <PieceIcon color={color} />
        <bdi>{nameOf(color)}</bdi>
        {points !== undefined && (
          <b class={points === 1 ? "chip chip-primary" : "chip"}>{pointsText(points)}</b>
        )}
        {points === undefined && times && (
          <Clock
            left={times[color]}
            since={times.running === color ? board?.at : undefined}
            byDays={view.days !== null}
          />
        )}
      </p>
    );
  };
  return (
    <a class="wall-board" href={gamePath(pairing.game ?? "")} data-plies={board?.ply}>
      {bar(top)}
      <Thumbnail
        position={board ? position : { ...position, pieces: [] }}
        bottom={bottom}
        moved={[...new Set(board?.last_move?.split(/[-x:]/))]}
      />
      {bar(bottom)}
    </a>
  );
}
