use online::{Device, Input, Intent, PeerId, Room, Ticket};

use super::connected::Connected;
use super::drawing::show_match;
use super::players::profile_of;
use super::state::{RoomState, Surroundings};
use super::way_in::WayIn;
use crate::slices::Clock;

#[derive(Clone, Debug)]
pub enum RoomIntent {
    /// Create a room, or look for the host of one. Any room before it is left.
    Open {
        way_in: WayIn,
        peer: PeerId,
        /// The same secret after a reload gets the same place, score and snake.
        secret: [u8; 32],
        /// Gives milliseconds that never jump, as the time of day can.
        clock: Clock,
    },
    Input(Input),
    /// Go to the room's match, even from another game.
    ShowMatch,
    /// Leave the room, and put the player's own game back on the board.
    Close,
}

impl RoomState {
    pub(crate) fn apply(&mut self, intent: RoomIntent, around: &mut Surroundings) {
        match intent {
            RoomIntent::Open { way_in, peer, secret, clock } => {
                self.close(around);
                let device = Device {
                    peer,
                    ticket: Ticket::new(secret),
                    seed: (around.context.platform.fresh_seed)(),
                    profile: profile_of(around.context.profile),
                };
                let profile = device.profile.clone();
                let room = way_in.open(device, clock());
                self.0 = Some(Box::new(Connected::new(room, profile, clock)));
            }
            RoomIntent::Input(input) => {
                if let Some(open) = &mut self.0 {
                    open.update(input, around);
                }
            }
            RoomIntent::ShowMatch => {
                if let Some(session) = self.room().and_then(Room::session) {
                    show_match(session, around);
                }
            }
            RoomIntent::Close => self.close(around),
        }
    }

    fn close(&mut self, around: &mut Surroundings) {
        if let Some(mut open) = self.0.take() {
            open.update(Input::Intent(Intent::Leave), around);
            around.launcher.bring_back_own_game(around.context);
        }
    }
}
