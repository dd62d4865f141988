use engine::Rules;
use gloo_timers::callback::Interval;
use leptos::prelude::*;
use play::GameState;

use super::controls::Controls;
use super::dialog::EndDialog;
use super::grid::Grid;
use super::hosting::{Elements, Hosting, Slot};
use super::panels::{Footer, Scores};
use super::words::BoardWords;
use super::{keys, swipes};
use crate::browser::{dom, page, random_seed};
use crate::widgets::lifetime::keep;
use crate::widgets::{DeferredIfLarge, Part, remounting};

/// A game of Snake: the grid, the keys and swipes, the score, and the dialog at the end.
///
/// With no props it is Classic. It brings its own styles and stores nothing. It hears keys only
/// while it has focus, so a page can have several.
///
/// ```no_run
/// use dragon_snake::SnakeBoard;
/// use leptos::prelude::*;
///
/// leptos::mount::mount_to_body(|| view! { <SnakeBoard /> });
/// ```
#[component]
pub fn SnakeBoard(
    /// The rules to play by, or a [`Mode`](engine::Mode).
    #[prop(into, default = Rules::CLASSIC)]
    rules: Rules,
    /// With a seed, every game has the same apples.
    #[prop(optional)]
    seed: Option<u64>,
    /// The game-state signal, for a parent that wants to read it. Its rules replace `rules`.
    #[prop(default = RwSignal::new(GameState::new(*rules, seed.unwrap_or_else(random_seed))))]
    state: RwSignal<GameState>,
    /// The texts, for a page that wants its own.
    #[prop(optional)]
    words: BoardWords,
    /// Whether it takes focus as it appears, unless something else has that.
    #[prop(default = true)]
    autofocus: bool,
    /// Runs with the score when a game ends.
    #[prop(optional)]
    on_end: Option<Callback<u32>>,
    /// Runs when the player presses Leave, which also closes the dialog.
    #[prop(optional)]
    on_leave: Option<Callback<()>>,
    /// Shown at the top, with the score.
    #[prop(optional, into)]
    header: ViewFn,
    /// Shown under the grid.
    #[prop(optional, into)]
    footer: ViewFn,
    /// How `DragonSnake` builds the whole game round the board. Other crates cannot make one.
    #[prop(default = Hosting::standalone(*state))]
    hosting: Hosting,
) -> impl IntoView {
    // The default of `state` has used the rules.
    _ = rules;
    let controls = Controls { state, seed, on_end, hosting };
    let (state, words) = (Part::new(state), StoredValue::new(words));
    let Elements { root, play, area, window, frame, .. } = hosting.elements;

    // The interval exists only while something moves. Each run of the effect drops the interval of
    // the run before, which cancels it.
    let tick_millis =
        state.watch(move |state| state.tick_millis().filter(|_| !hosting.waits(state)));
    Effect::new(move || {
        if let Some(millis) = tick_millis.get() {
            keep(Interval::new(millis, move || controls.tick()));
        }
    });
    Effect::new(move || {
        let (Some(root), Some(area)) = (root.get(), area.get()) else { return };
        keep(keys::listen(&root, controls));
        keep(swipes::listen(&root, controls));
        if autofocus && !dom::has_focused_element() {
            dom::focus_without_scrolling(&area);
        }
    });
    keep(page::on_leaving(move || controls.pause()));

    let size = state.watch(|state| state.game().board().size());
    let grid = move || {
        hosting.language_changed.track();
        let (size, artwork) = (size.get(), Part::new(hosting.artwork));
        view! {
            <DeferredIfLarge size>
                <Grid state size artwork node_ref=hosting.elements.grid />
            </DeferredIfLarge>
        }
    };
    let slot = move |slot, own| hosting.slot(slot, own);
    let header = move || view! { <div class="title">{header.run()}</div> <Scores state words /> };

    view! {
        <div class="dragon-snake" class:standalone=hosting.is_standalone tabindex="-1" node_ref=root>
            <style>{hosting.styles}</style>
            <div class="play" node_ref=play>
                {slot(Slot::Header, header.into())}
                <div class="middle">
                    {slot(Slot::AboveBoard, ViewFn::default())}
                    // This role makes a screen reader pass the arrow keys on to the game.
                    <div
                        class="stage"
                        role="application"
                        aria-label=words.read_value().label.clone()
                        tabindex="0"
                        node_ref=area
                    >
                        <div class="window" node_ref=window>
                            <div class="scrolled" node_ref=frame>
                                {remounting(move || grid().into_any())}
                                {slot(Slot::OnGrid, ViewFn::default())}
                            </div>
                        </div>
                        {slot(
                            Slot::OverBoard,
                            (move || view! { <EndDialog controls words on_leave /> }).into(),
                        )}
                    </div>
                    {slot(Slot::BelowBoard, footer)}
                </div>
                {slot(Slot::Footer, (move || view! { <Footer controls words /> }).into())}
            </div>
            {slot(Slot::AfterPlay, ViewFn::default())}
        </div>
    }
}
