use leptos::prelude::*;

use crate::play::input::{Action, Binding, Intent};
use crate::ui::app::App;
use crate::ui::widgets::{Button, Dialog, Facts, Icon};
use crate::ui::words;

const AIM: &str =
    "Eat apples to grow, and keep clear of walls, blocks and yourself. Fill the board to win.";
const AIM_OF_A_MATCH: &str = "Be the last snake alive to take a round, and take three to win. \
    Where heads meet, the longer snake lives, so eat to grow. After a minute the edges close in.";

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
    let (profile, choice) = (app.profile.read_untracked(), app.stage.read_untracked().choice());
    let (settings, rules) = (profile.settings(), choice.rules);

    let mut controls = Vec::new();
    for action in Action::all() {
        let keys = Vec::from_iter(settings.bindings.of(action).map(Binding::label));
        controls.push((words::action(action, settings.two_keys), keys.join(" or ")));
    }
    controls.extend(OTHER_DEVICES.map(|(device, how)| (device.into(), how.into())));

    let mut current = vec![(words::title(choice), words::rules(rules))];
    current.extend(
        rules.twists.iter().map(|twist| (words::capitalised(twist.name()), twist.summary().into())),
    );
    let aim = match app.stage.read_untracked().replay().scenario.goal() {
        Some(goal) => format!("{goal}. At Manual speed, U, Z or Backspace takes a step back."),
        None if choice.is_match() => AIM_OF_A_MATCH.into(),
        None => AIM.into(),
    };
    let close = app.sends(Intent::Back);

    view! {
        <Dialog title="How to play" class="help" on_close=close>
            <Button label="Close" icon=Icon::CLOSE on_press=close />
            <p>{aim}</p>
            <h3>"Rules"</h3>
            <Facts facts=current />
            <h3>"Controls"</h3>
            <Facts facts=controls />
            <p>"After a hint, a rewind or the autopilot, a run is practice and sets no record."</p>
        </Dialog>
    }
}
