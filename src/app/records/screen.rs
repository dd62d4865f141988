use engine::Skill;
use leptos::ev::MouseEvent;
use leptos::prelude::*;
use play::profile::TableSummary;
use play::{Profile, RecordKey};
use words::{list, names, t};

use super::backup::Backup;
use super::list_state::{Filter, ListState};
use super::table::Table;
use super::totals::labelled_totals;
use crate::app::handle::App;
use crate::app::labels;
use crate::app::screen_focus::ScreenFocus;
use crate::browser::local_date;
use crate::widgets::{Button, DefinitionList, For, Icon, IconPicture, Memo, Picker, Show, handler};

/// Ten years of play make thousands of tables, so the screen lists a page at a time.
const TABLES_PER_PAGE: usize = 20;

#[component]
pub fn RecordsScreen(list_state: RwSignal<ListState>) -> impl IntoView {
    let app = App::get();
    let overview = app.profile.watch(Profile::overview);
    let current = RecordKey::from(app.game.read_untracked().source());
    let filter = Memo::new(move |_| list_state.read().filter);
    let limit = Memo::new(move |_| (list_state.read().extra_pages + 1) * TABLES_PER_PAGE);
    let listed = Memo::new(move |_| {
        let mut tables = overview.read().tables.clone();
        tables.retain(|table| filter.get().accepts(table.key.source()));
        if let Some(index) = tables.iter().position(|table| table.key == current) {
            tables[..=index].rotate_right(1);
        }
        tables
    });
    let shown = move || Vec::from_iter(listed.read().iter().take(limit.get()).copied());
    let shows_filter =
        move || overview.read().tables.len() > TABLES_PER_PAGE || filter.get() != Filter::All;
    let has_more = move || listed.read().len() > limit.get();
    let is_first = move |key| listed.read_untracked().first().is_some_and(|first| first.key == key);

    let against_rivals = move || {
        let by_skill = Skill::ALL.into_iter().zip(overview.read().against);
        by_skill
            .filter(|(_, totals)| totals.games > 0)
            .map(|(skill, totals)| (names::skill(skill), labels::wins_and_losses(totals)))
            .collect::<Vec<_>>()
    };

    let filters = || Vec::from_iter(Filter::all().map(|filter| (filter.label(), filter)));
    let on_pick = Callback::new(move |filter| list_state.set(ListState::filtered(filter)));
    let show_more = Callback::new(move |()| list_state.write().extra_pages += 1);

    view! {
        <section class="panel totals grand">
            <DefinitionList entries=Signal::derive(move || labelled_totals(overview.read().totals)) />
        </section>
        <Show when=move || !against_rivals().is_empty()>
            <section class="panel against" aria-label=t!(records_against_rivals)>
                <h2>{t!(records_against_rivals)}</h2>
                <DefinitionList entries=Signal::derive(against_rivals) />
            </section>
        </Show>
        <Show when=shows_filter>
            <Picker label=t!(records_filter) options=filters() chosen=filter on_pick />
        </Show>
        <For each=shown key=|table| table.key.source().query() let:table>
            <CollapsibleTable
                table=Memo::new(move |_| {
                    let listed = listed.read();
                    listed.iter().find(|other| other.key == table.key).copied().unwrap_or(table)
                })
                starts_open=is_first(table.key)
                list_state
            />
        </For>
        <Show when=move || listed.read().is_empty()>
            <p>{t!(records_empty)}</p>
        </Show>
        <Show when=has_more>
            <Button label=t!(records_show_more) on_press=show_more />
        </Show>
        <section class="panel">
            <Backup />
        </section>
    }
}

/// One line for a table, whose runs are read and built only once it is opened.
#[component]
fn CollapsibleTable(
    table: Memo<TableSummary>,
    starts_open: bool,
    list_state: RwSignal<ListState>,
) -> impl IntoView {
    let key = table.get_untracked().key;
    let source = key.source();
    let is_open = Memo::new(move |_| list_state.read().is_open(key).unwrap_or(starts_open));
    let name = match App::get().profile.read_untracked().title_of_level(source) {
        Some(title) => list::details([title, labels::rules(source.rules())]),
        None => labels::game(source),
    };
    // Focus, and the scroll with it, comes back to the table whose replay was watched.
    let was_just_opened = list_state.read_untracked().was_just_opened(key);
    let summary = if was_just_opened { ScreenFocus::get().autofocus() } else { NodeRef::new() };
    let last_played = move || table.get().last_played.map(|time| local_date(time).label());
    let headline = move || match source.is_match() {
        true => view! { <IconPicture icon=Icon::TROPHY /> }.into_any(),
        false => table.get().top_score.into_any(),
    };
    let toggle = move |event: MouseEvent| {
        event.prevent_default();
        let was_open = is_open.get_untracked();
        list_state.write().set_open(key, !was_open);
    };

    view! {
        <details class="panel totals" open=is_open>
            <summary node_ref=summary on:click=handler(toggle)>
                <b>{headline}</b>
                <span>{name} <em>{move || matches_played(table.get())}</em></span>
                <small>{last_played}</small>
            </summary>
            <Show when=move || is_open.get()>
                <Table source />
            </Show>
        </details>
    }
}

/// A table of matches has this in place of a top score.
fn matches_played(TableSummary { key, totals, .. }: TableSummary) -> Option<String> {
    key.source().is_match().then(|| match key.source().seats().rivals() {
        0 => t!(records_matches, count = totals.games),
        _ => labels::wins_and_losses(totals),
    })
}
