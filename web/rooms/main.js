// The script that online play loads when a room opens. src/browser/rooms.rs is its only caller.
//
// The library cannot forget a relay or its own id, so each room runs this script afresh.

import { connect } from "./connection.js";
import { drawQrCode } from "./qr-code.js";

Object.assign(globalThis, { dragonSnakeRooms: { connect, drawQrCode } });
