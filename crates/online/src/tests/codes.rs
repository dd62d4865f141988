//! Codes, names and rules, as people type them and as they travel.

use engine::{Mode, Rules, Skill, Speed};

use crate::message::{DecodeError, MAX_PACKET_BYTES, Message};
use crate::rollback::{History, Moves};
use crate::{
    CodeError, DragonName, Lineup, Lobby, Name, Player, Profile, RoomCode, Settings, SettingsError,
    TextError, Ticket,
};

#[test]
fn a_code_is_read_however_it_is_typed() {
    let code = RoomCode::new(2_469_135_780_246_913_578);
    for text in [
        "12345678901234567894",
        " 1234 – 5678, 9o12\n3456.7894 ",
        "١٢٣٤٥٦٧٨٩٠１２３４５６７８９４",
        "https://example.org/snake/?lang=en#room=1234-5678-9012-3456-7894&by=Ada",
    ] {
        assert_eq!(text.parse(), Ok(code), "{text}");
    }
    assert_eq!("".parse::<RoomCode>(), Err(CodeError::TooShort));
    assert_eq!(format!("{code}1").parse::<RoomCode>(), Err(CodeError::TooLong));
    assert_eq!("12x4".parse::<RoomCode>(), Err(CodeError::NotADigit('x')));
}

#[test]
fn a_code_holds_63_bits_and_shows_any_one_wrong_digit() {
    for bit in 1..64 {
        let code = RoomCode::new(1 << bit);
        assert_ne!(code, RoomCode::new(0));
        let text = code.to_string().replace('-', "");
        assert_eq!(text.parse(), Ok(code));
        for (place, digit) in (0..20).flat_map(|place| ('0'..='9').map(move |it| (place, it))) {
            let typed = format!("{}{digit}{}", &text[..place], &text[place + 1..]);
            assert_eq!(typed.parse::<RoomCode>().is_ok(), typed == text);
        }
    }
}

#[test]
fn names_are_one_short_line_of_any_text() {
    assert_eq!(Name::new("  <b>Zoë\n 🐲 ").unwrap().as_str(), "<b>Zoë 🐲");
    assert!(Name::new(&"龍".repeat(20)).is_ok());
    assert_eq!(Name::new(&"a".repeat(21)), Err(TextError::TooLong));
    assert_eq!(Name::new("a\u{202E}b"), Err(TextError::Forbidden('\u{202E}')));
    assert_eq!(Name::new("a\0"), Err(TextError::Forbidden('\0')));
    assert_eq!(DragonName::new("jade\"><"), Err(TextError::Forbidden('"')));
}

#[test]
fn a_bad_name_is_refused_as_it_arrives() {
    let profile = Profile { name: Name::new("a").unwrap(), ..Profile::default() };
    let packet = Message::Profile(profile).encode();
    let forged = Vec::from_iter(packet.iter().map(|&byte| if byte == b'a' { 7 } else { byte }));
    assert!(Message::decode(&packet).is_ok());
    assert_eq!(Message::decode(&forged), Err(DecodeError::Malformed));
}

#[test]
fn settings_must_make_a_match_at_a_fit_speed() {
    let at = |speed| Rules::new(Mode::Versus.setup().with_speed(speed)).unwrap();
    let new = |rules, rivals| Settings::new(rules, rivals, Skill::Hard);
    assert_eq!(new(at(Speed::Manual), 0), Err(SettingsError::Speed));
    assert_eq!(new(at(Speed::Millis(59)), 0), Err(SettingsError::Speed));
    assert!(matches!(new(Mode::Feast.into(), 0), Err(SettingsError::Rules(_))));
    assert!(matches!(new(at(Speed::Millis(60)), 4), Err(SettingsError::Rules(_))));
    assert_eq!(new(at(Speed::Millis(60)), 3).unwrap().scenario(3).unwrap().seats().rivals(), 1);
}

#[test]
fn the_longest_welcome_fits_in_a_packet() {
    let name = Name::new(&"🐲".repeat(20)).unwrap();
    let profile = Profile { name, dragon: DragonName::new(&"a".repeat(24)).unwrap() };
    let (mut lobby, id) = (Lobby::default(), |byte| Ticket::new([byte; 32]).member());
    (0..8).for_each(|byte| lobby.admit(id(byte), profile.clone(), |_| false).unwrap());
    let stranger = id(8);
    (0..40).for_each(|_| lobby.remove(stranger));
    let players = vec![Player { id: stranger, number: 1, profile }; 4];
    let lineup = Lineup { seed: u64::MAX, settings: lobby.settings(), players };
    let history =
        History { lineup, moves: vec![Moves::default(); 30_000], next: Default::default() };
    assert!(lobby.is_valid());
    let welcome = Message::Welcome { attempt: u32::MAX, lobby, history: Some(history.into()) };
    assert!(welcome.encode().len() <= MAX_PACKET_BYTES);
}
