use leptos::prelude::*;
use play::Daily;
use words::t;

use super::rows::{TableRow, table_of};

/// An end dialog has room for no more.
const ROWS: usize = 3;

/// The top of a day's table and the player's place in it, for the end of that daily game.
#[component]
pub fn FriendsSummary(daily: Daily) -> impl IntoView {
    let table = table_of(daily);
    let rows = move || {
        let rows = table.read().leading_rows(ROWS);
        rows.into_iter().map(|row| view! { <TableRow row /> }).collect_view()
    };
    view! { <ol class="friends-table" aria-label=t!(friends_title)>{rows}</ol> }
}
