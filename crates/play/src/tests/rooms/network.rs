//! What the page does for a room, over a network on which every packet takes the same time.

use std::cell::Cell as Shared;
use std::collections::VecDeque;

use online::{Input, PeerId};

use crate::room::WayIn;
use crate::tests::Tab;
use crate::*;

const DELAY: u64 = 60;
const FRAME: u64 = 10;

thread_local! {
    static NOW: Shared<u64> = const { Shared::new(0) };
}

#[derive(Default)]
pub struct Network {
    pub tabs: Vec<Tab>,
    peers: Vec<PeerId>,
    in_flight: VecDeque<(u64, PeerId, Input)>,
    /// The sounds of each tab.
    pub cues: Vec<Vec<Cue>>,
    /// What each tab has been told.
    pub news: Vec<Vec<String>>,
    /// While this is set, every packet is lost.
    pub is_cut: bool,
}

impl Network {
    /// A lobby of people with these names. The first is the host.
    pub fn of(names: &[&str]) -> Self {
        let mut network = Self::default();
        for name in names {
            let mut tab = Tab::open("");
            tab.parts.profile.set_name(PlayerName::new(name));
            network.join(tab);
        }
        network
    }

    /// Such a lobby, once its first round has begun to move.
    pub fn playing(names: &[&str]) -> Self {
        let mut network = Self::of(names);
        network.start();
        network
    }

    pub fn start(&mut self) {
        self.ask(0, online::Intent::Start);
        self.until(|tabs| tabs.iter().all(|tab| tab.is_online() && tab.steps() > 0));
    }

    /// The tab gets in, or is refused.
    pub fn join(&mut self, tab: Tab) {
        let way_in = if self.tabs.is_empty() { WayIn::Create } else { WayIn::Join };
        self.tabs.push(tab);
        self.peers.push("".into());
        self.cues.push(Vec::new());
        self.news.push(Vec::new());
        self.connect(self.tabs.len() - 1, way_in);
    }

    pub fn reload(&mut self, index: usize) {
        let stored = WayIn::Rejoin(self.tabs[index].room().memory().unwrap()).to_text();
        self.come_back(index, WayIn::parse(&stored));
    }

    /// The same person opens the page again.
    pub fn come_back(&mut self, index: usize, way_in: WayIn) {
        self.tabs[index].apply(PageIntent::Suspend);
        self.tabs[index] = self.tabs[index].duplicate();
        for other in (0..self.tabs.len()).filter(|&other| other != index) {
            self.apply(other, RoomIntent::Input(Input::Left(self.peers[index].clone())));
        }
        self.connect(index, way_in);
    }

    fn connect(&mut self, index: usize, way_in: WayIn) {
        let peer = PeerId::from(&*format!("{index} at {}", NOW.get()));
        self.peers[index] = peer.clone();
        let secret = [index as u8; 32];
        self.apply(index, NavigationIntent::Show(Screen::Online));
        self.apply(index, RoomIntent::Open { way_in, peer, secret, clock: || NOW.get() });
        for other in (0..self.tabs.len()).filter(|&other| other != index) {
            for (to, from) in [(index, other), (other, index)] {
                self.apply(to, RoomIntent::Input(Input::Arrived(self.peers[from].clone())));
            }
        }
        self.until(|tabs| tabs[index].room().status() != online::Status::Joining);
        self.wait(300);
    }

    pub fn apply(&mut self, index: usize, intent: impl Intent) {
        for effect in self.tabs[index].apply(intent) {
            match effect {
                Effect::Room(RoomEffect::Send(_)) if self.is_cut => {}
                Effect::Room(RoomEffect::Send(packet)) => {
                    let input = Input::Received(self.peers[index].clone(), packet.bytes);
                    self.in_flight.push_back((NOW.get() + DELAY, packet.to, input));
                }
                Effect::Room(RoomEffect::News(news)) => self.news[index].push(news.text),
                Effect::Sound(moment) => self.cues[index].push(moment.cue),
                Effect::Room(RoomEffect::Event(_)) | Effect::Beep | Effect::Vibrate(_) => {}
            }
        }
    }

    pub fn ask(&mut self, index: usize, intent: online::Intent) {
        self.apply(index, RoomIntent::Input(Input::Intent(intent)));
    }

    pub fn wait(&mut self, millis: u64) {
        for _ in 0..millis / FRAME {
            NOW.set(NOW.get() + FRAME);
            while let Some((_, to, input)) = self.in_flight.pop_front_if(|it| it.0 <= NOW.get()) {
                if let Some(index) = self.peers.iter().position(|peer| *peer == to) {
                    self.apply(index, RoomIntent::Input(input));
                }
            }
            (0..self.tabs.len()).for_each(|it| self.apply(it, RoomIntent::Input(Input::Tick)));
        }
    }

    /// Looks at the tabs after every frame.
    #[track_caller]
    pub fn until(&mut self, mut is_done: impl FnMut(&[Tab]) -> bool) {
        let deadline = NOW.get() + 120_000;
        while !is_done(&self.tabs) {
            assert!(NOW.get() < deadline, "it never happens");
            self.wait(FRAME);
        }
    }

    /// Steers the snake of `loser` into the nearest wall in each round, until all have the result.
    pub fn lose_match(&mut self, loser: usize) {
        for _ in 0..6_000 {
            if self.tabs.iter().all(|tab| tab.has_result()) {
                return;
            }
            let tab = &self.tabs[loser];
            if let Some(snake) = tab.room_seat().and_then(|seat| tab.game().living(seat)) {
                let is_high = snake.head().cell.row < tab.game().board().size().rows / 2;
                let way = if is_high { engine::Direction::Up } else { engine::Direction::Down };
                self.apply(loser, GameIntent::toward(way));
            }
            self.wait(FRAME);
        }
        panic!("the match never ends");
    }
}
