//! Finding a twist by its name or its bit, and listing those of a set.

use std::ptr;

use crate::hooks::Hooks;
use crate::twist::hooks_of;
use crate::twists::ALL;
use crate::{Twist, Twists};

impl Twist {
    /// Every twist there is.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        ALL.iter().copied()
    }

    /// The twist that links call `name`.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|twist| twist.name == name)
    }

    fn bit(&self) -> u64 {
        Self::all().position(|twist| ptr::eq(twist, self)).map_or(0, |index| 1 << index)
    }
}

impl Twists {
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

    /// The twists in the set, in the order of [`Twist::all`].
    pub fn iter(self) -> impl Iterator<Item = &'static Twist> {
        (0..ALL.len()).filter(move |index| self.0 >> index & 1 == 1).map(|index| ALL[index])
    }
}

#[doc(hidden)]
impl Twists {
    /// `None` when one of the names is no twist's.
    pub fn named<'a>(names: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        names.into_iter().try_fold(Self::NONE, |set, name| Some(set.with(Twist::named(name)?)))
    }

    pub fn toggled(self, twist: &Twist) -> Self {
        Self(self.0 ^ twist.bit())
    }

    /// Their hooks, in the order in which they act.
    pub(crate) fn hooks(self) -> Vec<&'static dyn Hooks> {
        hooks_of(&Vec::from_iter(self.iter()))
    }

    /// `None` when a bit stands for a twist that this release lacks.
    pub fn from_bits(bits: u64) -> Option<Self> {
        (bits >> ALL.len() == 0).then_some(Self(bits))
    }
}
