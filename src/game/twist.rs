use std::fmt;

use super::twists::ALL;
use super::world::World;
use super::{Apple, Setup};

/// One optional rule, such as `wrap` or `portal`.
pub struct Twist {
    name: &'static str,
    summary: &'static str,
    create: fn() -> Box<dyn Hooks>,
}

impl Twist {
    pub(super) const fn new<H: Hooks + Default + 'static>(
        name: &'static str,
        summary: &'static str,
    ) -> Self {
        Self { name, summary, create: || Box::new(H::default()) }
    }

    /// Every twist there is.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        ALL.iter().copied()
    }

    /// The twist that links call `name`.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|twist| twist.name == name)
    }

    /// What links call it.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What it does, in one line for the player.
    pub fn summary(&self) -> &'static str {
        self.summary
    }

    /// Its hooks, with the state that they have at the start of a game.
    pub(super) fn hooks(&self) -> Box<dyn Hooks> {
        (self.create)()
    }

    fn bit(&self) -> u64 {
        Self::all().position(|twist| twist.name == self.name).map_or(0, |place| 1 << place)
    }
}

impl fmt::Debug for Twist {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// A set of twists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Twists(u64);

impl Twists {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// This set and `twist`.
    #[must_use]
    pub fn with(self, twist: &Twist) -> Self {
        Self(self.0 | twist.bit())
    }

    /// This set less `twist`.
    #[must_use]
    pub fn without(self, twist: &Twist) -> Self {
        Self(self.0 & !twist.bit())
    }

    /// Whether `twist` is in the set.
    pub fn contains(self, twist: &Twist) -> bool {
        self.0 & twist.bit() != 0
    }

    /// The twists in the set, in the order in which they act.
    pub fn iter(self) -> impl Iterator<Item = &'static Twist> {
        Twist::all().filter(move |twist| self.contains(twist))
    }

    pub(crate) fn bits(self) -> u64 {
        self.0
    }

    /// `None` when a bit stands for a twist that this release lacks.
    pub(crate) fn from_bits(bits: u64) -> Option<Self> {
        (bits >> ALL.len() == 0).then_some(Self(bits))
    }
}

/// A number that a twist shows beside the score, with a bar `filled` out of `total`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Gauge {
    pub label: &'static str,
    pub value: u32,
    pub filled: u32,
    pub total: u32,
}

/// The points at which a twist can change the game. Each does nothing unless overridden.
///
/// The implementing type holds the twist's own state for one game.
pub(super) trait Hooks: CloneHooks + Send + Sync {
    /// Why this twist makes no sense in `setup`, if it does not.
    fn refusal(&self, _setup: &Setup) -> Option<&'static str> {
        None
    }

    /// Whether edges lead to the opposite side.
    fn joins_edges(&self) -> bool {
        false
    }

    /// Whether the snake waits where it would crash.
    fn forgives_crashes(&self) -> bool {
        false
    }

    /// How many apples are served together. Each serving counts as one of the rules' apples.
    fn serving_size(&self) -> usize {
        1
    }

    /// Changes an apple before a place is drawn for it.
    fn shape_apple(&self, _world: &World, _apple: &mut Apple) {}

    /// Runs when a whole serving has been placed.
    fn after_serving(&mut self) {}

    /// Runs when the snake has grown, before new apples are placed.
    fn after_eating(&mut self, _world: &mut World, _eaten: &Apple) {}

    /// Runs last in every step that the snake survives.
    fn after_step(&mut self, _world: &mut World) {}

    /// Changes the time that a step takes.
    fn step_millis(&self, _world: &World, millis: u32) -> u32 {
        millis
    }

    fn gauge(&self, _world: &World) -> Option<Gauge> {
        None
    }
}

/// Lets a game be cloned with its twists' state, which `Clone` alone cannot do behind `dyn`.
pub(super) trait CloneHooks {
    fn boxed_clone(&self) -> Box<dyn Hooks>;
}

impl<H: Hooks + Clone + 'static> CloneHooks for H {
    fn boxed_clone(&self) -> Box<dyn Hooks> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Hooks> {
    fn clone(&self) -> Self {
        (**self).boxed_clone()
    }
}
