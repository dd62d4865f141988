use leptos::prelude::*;
use words::t;

use super::handle::{Online, link_to};
use crate::app::sharing::{Sharing, SharingStatus};
use crate::widgets::{Button, Icon, IconPicture, Show};

/// The three ways to pass a room on: its link, a QR code of that, and its code to read aloud.
#[component]
pub fn Invitation() -> impl IntoView {
    let (online, sharing) = (Online::get(), Sharing::default());
    let code = online.code()?;
    let qr_code = online.qr_code();
    let is_locked = online.watch(|_, lobby| lobby.is_locked());
    let share =
        Callback::new(move |()| sharing.share_link(t!(online_invitation_words), link_to(code)));
    Some(view! {
        <section class="panel room-invitation" class:is-locked=is_locked>
            <svg
                class="qr-code"
                role="img"
                aria-label=t!(online_qr_code)
                viewBox=format!("0 0 {0} {0}", qr_code.size)
            >
                <path d=qr_code.path />
            </svg>
            <div>
                <h2>{move || if is_locked.get() { t!(online_is_locked) } else { t!(online_invite) }}</h2>
                <Button label=t!(online_share_link) on_press=share>
                    <IconPicture icon=Icon::SHARE />
                </Button>
                <p>
                    <small>{t!(online_read_aloud)}</small>
                    <b class="room-code" dir="ltr" translate="no">{code.to_string().replace('-', " ")}</b>
                </p>
            </div>
            <SharingStatus sharing />
            <Show when=move || !online.has_relay()>
                <p class="conflict" role="alert">{t!(online_relay_lost)}</p>
            </Show>
        </section>
    })
}
