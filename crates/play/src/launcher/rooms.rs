//! Lending the board to a room's match, which is never saved.

use super::state::Launcher;
use crate::context::Context;
use crate::run::Run;

impl Launcher {
    /// The player's own game waits in storage.
    pub(crate) fn put_room_run(&mut self, run: Run, context: &mut Context) {
        self.suspend(context);
        let own_game = self.bookmark(context.game);
        context.game.put_run(run);
        *self = Self { own_game: Some(own_game), ..Self::default() };
    }

    /// Does nothing if the player has picked another game meanwhile.
    pub(crate) fn bring_back_own_game(&mut self, context: &mut Context) {
        if let Some(own_game) = self.own_game.take() {
            self.restore(&own_game, context);
        }
    }
}
