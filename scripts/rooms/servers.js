// Starts a real Nostr relay or TURN server on loopback. scripts/lib/tools.sh installs both.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const HOST = "127.0.0.1";

/**
 * @param {string} program
 * @param {string[]} options
 */
function start(program, options) {
  const child = spawn(program, options, { stdio: ["pipe", "pipe", "inherit"] });
  const ended = new Promise((resolve) => child.on("close", resolve).on("error", resolve));
  const failure = async () => {
    await ended;
    throw new Error(`${program} is missing, or has stopped. Run: eval "$(scripts/tools nostr-relay coturn)"`);
  };
  return {
    output: child.stdout,
    /** @type {<T>(ready: Promise<T>) => Promise<T>} */
    unlessEnded: (ready) => Promise.race([ready, failure()]),
    async stop() {
      child.kill("SIGKILL");
      await ended;
    },
  };
}

export async function startRelay() {
  const { output, unlessEnded, stop } = start("nostr-python", [fileURLToPath(new URL("relay.py", import.meta.url))]);
  const [line] = await unlessEnded(once(output, "data"));
  return { url: String(line).trim(), stop };
}

export async function startTurnServer() {
  const port = await freePort();
  const [username, credential] = ["dragon", "snake"];
  const { output, unlessEnded, stop } = start("turnserver", [
    ...["-n", "--no-cli", "--no-tls", "--no-dtls", "--pidfile=", "--userdb=:memory:", "--log-file=stdout"],
    ...[`--listening-ip=${HOST}`, `--listening-port=${port}`, `--relay-ip=${HOST}`, "--allow-loopback-peers"],
    ...["--lt-cred-mech", "--realm=localhost", `--user=${username}:${credential}`],
  ]);
  output.resume();
  while (!(await isListening(port))) await unlessEnded(sleep(50));
  return { iceServer: { urls: `turn:${HOST}:${port}`, username, credential }, stop };
}

export async function freePort() {
  const server = createServer().listen(0, HOST);
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** @param {number} port */
async function isListening(port) {
  const socket = connect(port, HOST);
  return once(socket, "connect")
    .then(() => true, () => false)
    .finally(() => socket.destroy());
}
