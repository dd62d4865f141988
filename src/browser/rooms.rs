//! The script in `web/rooms`, which carries packets between the devices in a room.

use js_sys::{Error, Promise, Reflect, Uint8Array};
use play::online::{Input, Packet, PeerId};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlElement;

use super::dom::{document, window};
use super::page;

#[wasm_bindgen]
extern "C" {
    /// One run of the script, which is good for one room.
    pub type Script;

    #[wasm_bindgen(method, catch, js_name = connect)]
    fn open(this: &Script, code: &str, listener: &Listener) -> Result<Handle, Error>;

    #[wasm_bindgen(method, js_name = drawQrCode)]
    fn draw_qr_code(this: &Script, text: &str) -> JsQrCode;

    type JsQrCode;

    #[wasm_bindgen(method, getter)]
    fn size(this: &JsQrCode) -> u32;

    #[wasm_bindgen(method, getter)]
    fn path(this: &JsQrCode) -> String;

    type Handle;

    #[wasm_bindgen(method, getter)]
    fn peer(this: &Handle) -> String;

    #[wasm_bindgen(method)]
    fn send(this: &Handle, peer: &str, bytes: Uint8Array);

    #[wasm_bindgen(method)]
    fn disconnect(this: &Handle, peer: &str);

    #[wasm_bindgen(method)]
    fn leave(this: &Handle);
}

type Listener = Closure<dyn Fn(String, Option<String>, Option<Vec<u8>>)>;

/// What a connection reports.
pub enum Report {
    /// Whether any relay answers. Without one nobody new can come, but play goes on.
    Relay(bool),
    Input(Input),
}

/// The dark squares of a QR code, as an SVG path on a grid of `size` by `size`.
#[derive(Clone, Default, PartialEq)]
pub struct QrCode {
    pub size: u32,
    pub path: String,
}

/// Whether the browser has WebRTC, and the encryption that only a secure page gets.
pub fn is_supported() -> bool {
    let connection = Reflect::get(&window(), &"RTCPeerConnection".into());
    window().is_secure_context() && connection.is_ok_and(|class| class.is_function())
}

impl Script {
    /// Gives `None` if the download fails.
    pub async fn load() -> Option<Self> {
        let element: HtmlElement = document().create_element("script").ok()?.unchecked_into();
        element.set_attribute("src", &page::rooms_script()?).ok()?;
        let loaded = Promise::new(&mut |resolve, reject| {
            element.set_onload(Some(&resolve));
            element.set_onerror(Some(&reject));
        });
        document().body()?.append_child(&element).ok()?;
        let outcome = JsFuture::from(loaded).await;
        element.remove();
        let script = outcome.and_then(|_| Reflect::get(&window(), &"dragonSnakeRooms".into()));
        script.ok().filter(JsValue::is_object).map(JsCast::unchecked_into)
    }

    /// An error has the name of the meta tag that the site has filled in wrongly.
    pub fn connect(
        &self,
        code: &str,
        on_report: impl Fn(Report) + 'static,
    ) -> Result<Connection, String> {
        let listener: Listener = Closure::new(move |event: String, peer: Option<String>, bytes| {
            let peer = PeerId::from(peer.as_deref().unwrap_or_default());
            on_report(match (event.as_str(), bytes) {
                (_, Some(bytes)) => Report::Input(Input::Received(peer, bytes)),
                ("arrived", _) => Report::Input(Input::Arrived(peer)),
                ("left", _) => Report::Input(Input::Left(peer)),
                ("unreachable", _) => Report::Input(Input::Unreachable),
                (event, _) => Report::Relay(event == "relay-found"),
            });
        });
        let handle = self.open(code, &listener).map_err(|error| String::from(error.message()))?;
        Ok(Connection { handle, _listener: listener })
    }

    pub fn qr_code(&self, text: &str) -> QrCode {
        let drawing = self.draw_qr_code(text);
        QrCode { size: drawing.size(), path: drawing.path() }
    }
}

/// The channels to the others in a room. Dropping it closes them, and leaves the relays.
pub struct Connection {
    handle: Handle,
    _listener: Listener,
}

impl Connection {
    /// What the others call this device.
    pub fn peer(&self) -> PeerId {
        self.handle.peer().as_str().into()
    }

    pub fn send(&self, packet: &Packet) {
        // The bytes are copied, since they are sent after this call has returned.
        self.handle.send(packet.to.as_str(), packet.bytes.as_slice().into());
    }

    pub fn disconnect(&self, peer: &PeerId) {
        self.handle.disconnect(peer.as_str());
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.handle.leave();
    }
}
