//! Any text parses as a position or gives a printable error, and every position round-trips through
//! its FEN.
#![no_main]

use libfuzzer_sys::fuzz_target;
use naname_rules::{Position, Variant};

fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    for &variant in Variant::ALL {
        match Position::from_fen(variant, &text) {
            Ok(position) => {
                let again = Position::from_fen_with_warnings(variant, &position.fen());
                assert_eq!(again, Ok((position, Vec::new())));
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        }
    }
});
