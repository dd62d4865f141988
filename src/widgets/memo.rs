use std::any::Any;
use std::marker::PhantomData;
use std::panic::Location;
use std::sync::{Arc, Mutex};

use leptos::prelude::*;
use leptos::reactive::computed;
use leptos::reactive::graph::{AnySource, Subscriber, ToAnySource, ToAnySubscriber};
use leptos::reactive::signal::guards::{Mapped, ReadGuard};
use leptos::tachys::reactive_graph::ReactiveFunction;

type Value = Box<dyn Any + Send + Sync>;
type Compute = Box<dyn Fn(Option<&Value>) -> Value + Send + Sync>;
type Guard = <computed::Memo<Value> as ReadUntracked>::Value;

/// Leptos's `Memo`, with its value boxed. That leaves one copy of its code for all its uses.
pub struct Memo<T> {
    boxed: computed::Memo<Value>,
    value: PhantomData<T>,
}

impl<T: PartialEq + Send + Sync + 'static> Memo<T> {
    /// `compute` is given its previous result.
    pub fn new(compute: impl Fn(Option<&T>) -> T + Send + Sync + 'static) -> Self {
        let compute: Compute = Box::new(move |previous| Box::new(compute(previous.map(unbox))));
        Self { boxed: boxed_memo(compute, Self::has_changed), value: PhantomData }
    }

    fn has_changed(before: Option<&Value>, after: Option<&Value>) -> bool {
        before.map(unbox::<T>) != after.map(unbox)
    }
}

/// Leptos keeps a disposed memo among the subscribers of its sources, which leaks where a source
/// outlives thousands. So this one leaves them when it is cleaned up.
fn boxed_memo(
    compute: Compute,
    has_changed: fn(Option<&Value>, Option<&Value>) -> bool,
) -> computed::Memo<Value> {
    let memo = ArcMemo::new_with_compare(compute, has_changed);
    let subscriber = memo.to_any_subscriber();
    on_cleanup(move || subscriber.clear_sources(&subscriber));
    memo.into()
}

fn unbox<T: 'static>(value: &Value) -> &T {
    value.downcast_ref().expect("a memo holds one type")
}

impl<T> Memo<T> {
    pub(super) fn to_any_source(self) -> AnySource {
        ArcMemo::from(self.boxed).to_any_source()
    }
}

impl<T> Clone for Memo<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Memo<T> {}

impl<T> DefinedAt for Memo<T> {
    fn defined_at(&self) -> Option<&'static Location<'static>> {
        self.boxed.defined_at()
    }
}

impl<T> Track for Memo<T> {
    fn track(&self) {
        self.boxed.track();
    }
}

/// With `Track`, this gives it `get`, `read` and `with`.
impl<T: 'static> ReadUntracked for Memo<T> {
    type Value = ReadGuard<T, Mapped<Guard, T>>;

    fn try_read_untracked(&self) -> Option<Self::Value> {
        Some(ReadGuard::new(Mapped::new_with_guard(self.boxed.try_read_untracked()?, unbox)))
    }
}

/// This lets it be a child or an attribute in `view!`.
impl<T: Clone + Send + 'static> ReactiveFunction for Memo<T> {
    type Output = T;

    fn invoke(&mut self) -> T {
        self.get()
    }

    fn into_shared(self) -> Arc<Mutex<dyn FnMut() -> T + Send>> {
        Arc::new(Mutex::new(move || self.get()))
    }
}

impl<T: Clone + Send + Sync + 'static> From<Memo<T>> for Signal<T> {
    fn from(memo: Memo<T>) -> Self {
        Self::derive(move || memo.get())
    }
}
