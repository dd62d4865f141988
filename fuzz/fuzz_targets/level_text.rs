#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| dragon_snake::fuzzing::level_text(text));
