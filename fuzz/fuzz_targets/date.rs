#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| play::fuzzing::date(text));
