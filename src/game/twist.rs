use std::{fmt, ptr};

use super::demo::Demo;
use super::hooks::Hooks;
use super::twists::ALL;
use super::{Impact, Mode, Setup};

/// One optional rule, such as `wrap` or `portal`.
pub struct Twist {
    pub(super) name: &'static str,
    pub(super) summary: &'static str,
    pub(super) hooks: &'static dyn Hooks,
    pub(super) impact: Impact,
    pub(super) order: Order,
    /// Earlier twists that it makes no sense with, and why.
    pub(super) clashes: &'static [(&'static Twist, &'static str)],
    /// Why it makes no sense in a match, if it does not.
    pub(super) solo_only: Option<&'static str>,
    /// It can take a snake past a wall, so a level may wall things in.
    pub(super) opens_ways: bool,
    /// A seed, and moves as the letters `URDL`, that show it at work on a [`Demo`]'s board.
    pub(super) demo: (u64, &'static str),
}

/// When a twist acts at each hook. Those of one order act as they are listed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Order {
    Early,
    /// It has the last word.
    Late,
}

impl Twist {
    /// A twist that clashes with none, and may do anything to the board.
    pub(super) const fn new(
        name: &'static str,
        summary: &'static str,
        hooks: &'static dyn Hooks,
    ) -> Self {
        Self {
            name,
            summary,
            hooks,
            impact: Impact::Heavy,
            order: Order::Early,
            clashes: &[],
            solo_only: None,
            opens_ways: false,
            demo: (0, ""),
        }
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

    /// A short game that shows it at work.
    pub(crate) fn demo(&self) -> Demo {
        Demo::new(self)
    }

    /// Why it makes no sense in `setup`, if it does not.
    pub(super) fn refusal(&self, setup: &Setup) -> Option<&'static str> {
        let clash = self.clashes.iter().find(|(other, _)| setup.twists.contains(other));
        let in_match = self.solo_only.filter(|_| setup.mode == Mode::Versus);
        in_match.or(clash.map(|(_, reason)| *reason)).or_else(|| self.hooks.refusal(setup))
    }

    fn bit(&self) -> u64 {
        Self::all().position(|twist| ptr::eq(twist, self)).map_or(0, |place| 1 << place)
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

    /// `None` when one of the names is no twist's.
    pub(crate) fn named<'a>(names: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        names.into_iter().try_fold(Self::NONE, |set, name| Some(set.with(Twist::named(name)?)))
    }

    pub(crate) fn toggled(self, twist: &Twist) -> Self {
        Self(self.0 ^ twist.bit())
    }

    /// Whether `twist` is in the set.
    pub fn contains(self, twist: &Twist) -> bool {
        self.0 & twist.bit() != 0
    }

    /// The twists in the set, in the order of [`Twist::all`].
    pub fn iter(self) -> impl Iterator<Item = &'static Twist> {
        (0..ALL.len()).filter(move |place| self.0 >> place & 1 == 1).map(|place| ALL[place])
    }

    /// Their hooks, in the order in which they act.
    pub(super) fn hooks(self) -> Vec<&'static dyn Hooks> {
        let acting = |order| self.iter().filter(move |twist| twist.order == order);
        [Order::Early, Order::Late].into_iter().flat_map(acting).map(|twist| twist.hooks).collect()
    }

    pub(crate) fn bits(self) -> u64 {
        self.0
    }

    /// `None` when a bit stands for a twist that this release lacks.
    pub(crate) fn from_bits(bits: u64) -> Option<Self> {
        (bits >> ALL.len() == 0).then_some(Self(bits))
    }
}
