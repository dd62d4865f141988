use online::{Event, Input, Packet, Room};

use super::news::News;
use crate::context::{Context, PartRef};
use crate::game::GameIntent;
use crate::launcher::Launcher;
use crate::navigation::Navigation;

/// The room that this device is in, if any.
#[derive(Default)]
pub struct RoomState(pub(super) Option<Box<dyn OpenRoom>>);

/// Something that a room needs the page to do. Any intent may lead to one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoomEffect {
    Send(Packet),
    /// The board and the records have followed the event already.
    Event(Event),
    News(News),
}

/// What a room uses of the other parts.
pub struct Surroundings<'a, 'b> {
    pub context: &'a mut Context<'b>,
    pub launcher: PartRef<'a, Launcher>,
    pub navigation: &'a Navigation,
    pub effects: &'a mut Vec<RoomEffect>,
}

pub trait OpenRoom: Send + Sync {
    fn room(&self) -> &Room;
    fn update(&mut self, input: Input, around: &mut Surroundings);
    /// Carries out a press on the board of the room's match.
    fn play(&mut self, intent: GameIntent, around: &mut Surroundings);
    /// Brings the room and the other parts nearer to each other, and says whether more is to do.
    fn follow(&mut self, around: &mut Surroundings) -> bool;
}

impl RoomState {
    pub fn room(&self) -> Option<&Room> {
        self.0.as_ref().map(|open| open.room())
    }

    pub(crate) fn play(&mut self, intent: GameIntent, around: &mut Surroundings) {
        self.0.iter_mut().for_each(|open| open.play(intent, around));
    }

    /// Call this after any change, and again with its requests carried out while it returns true.
    pub(crate) fn follow(&mut self, around: &mut Surroundings) -> bool {
        self.0.as_mut().is_some_and(|open| open.follow(around))
    }
}
