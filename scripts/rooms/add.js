// Adds online play to a page that Trunk has built: node add.js FOLDER

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundleRooms } from "./bundle.js";
import { namedInEnvironment, withRoomTags } from "./tags.js";

const SCRIPT = "rooms.js";

const [folder] = process.argv.slice(2);
const path = join(folder, "index.html");
const page = withRoomTags(readFileSync(path, "utf8"), { rooms: SCRIPT, ...namedInEnvironment() });
if (!page.includes(`"dragon-snake-rooms" content="${SCRIPT}"`)) {
  console.error(`error: ${path} needs <meta name="dragon-snake-rooms" content="">`);
  process.exit(1);
}
writeFileSync(join(folder, SCRIPT), bundleRooms());
writeFileSync(path, page);
