import { saveLastSeen } from "../online/lastSeen";
import { connectToGame } from "../server/connectionToGame";

/**
 * Keeps a socket open on a challenge, which is how the server knows that its player is still here.
 * Returns a function that closes it.
 */
export function hold(challenge: { id: string; token: string } | undefined): () => void {
  if (!challenge) return () => {};
  const connection = connectToGame(challenge.id, {
    onOpen: () => connection.send({ type: "seat", token: challenge.token }),
    onPush: (push) => push.type === "game" && saveLastSeen(push.game),
  });
  connection.start();
  return () => connection.stop();
}
