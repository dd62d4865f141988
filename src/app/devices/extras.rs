use leptos::prelude::*;

use super::input::Devices;

/// Shows nothing, and listens to gamepads for as long as it is mounted.
#[component]
pub fn ExtraDevices() -> impl IntoView {
    expect_context::<Devices>().connect_extras();
}
