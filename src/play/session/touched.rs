use std::ops::{Deref, DerefMut};

/// A mutable borrow that remembers whether it was used as one.
pub struct Touched<'a, T> {
    value: &'a mut T,
    is_touched: bool,
}

impl<T> Touched<'_, T> {
    pub fn is_touched(&self) -> bool {
        self.is_touched
    }
}

impl<'a, T> From<&'a mut T> for Touched<'a, T> {
    fn from(value: &'a mut T) -> Self {
        Self { value, is_touched: false }
    }
}

impl<T> Deref for Touched<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.value
    }
}

impl<T> DerefMut for Touched<'_, T> {
    fn deref_mut(&mut self) -> &mut T {
        self.is_touched = true;
        self.value
    }
}
