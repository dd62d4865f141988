use leptos::prelude::*;

use super::app::App;
use super::widgets::{Button, Dialog, Icon, facts};
use super::words;
use crate::play::input::{Action, Intent};

const OTHER_DEVICES: [(&str, &str); 4] = [
    ("Touch", "Swipe to steer, or tap to one side of the head."),
    ("Gamepad", "D-pad or left stick to steer, Start to pause, B for the menu."),
    ("3D camera", "Drag and scroll, or use two fingers."),
    ("Replay", "Left and right step, up changes the speed."),
];

/// The controls and the current rules.
#[component]
pub fn HelpSheet() -> impl IntoView {
    let app = App::get();
    let session = app.session.read_untracked();
    let (settings, rules) = (session.settings(), session.choice().rules);

    let mut controls = Vec::new();
    for action in Action::all() {
        let bindings = settings.bindings.0.iter().filter(|binding| binding.action == action);
        let keys: Vec<String> = bindings.map(|binding| binding.label()).collect();
        controls.push((words::action(action, settings.two_keys), keys.join(" or ")));
    }
    controls.extend(OTHER_DEVICES.map(|(device, how)| (device.into(), how.into())));

    let mut current = vec![(words::title(session.choice()), words::rules(rules))];
    current.extend(
        rules.twists.iter().map(|twist| (words::capitalised(twist.name()), twist.summary().into())),
    );
    drop(session);

    view! {
        <Dialog title="How to play" class="help">
            <Button label="Close" icon=Icon::CLOSE on_press=app.sends(Intent::Back) />
            <p>
                "Eat apples to grow, and keep clear of walls, blocks and yourself. Fill the board to win."
            </p>
            <h3>"Rules"</h3>
            {facts(current)}
            <h3>"Controls"</h3>
            {facts(controls)}
            <p>"After a hint, a rewind or the autopilot, a run is practice and sets no record."</p>
        </Dialog>
    }
}
