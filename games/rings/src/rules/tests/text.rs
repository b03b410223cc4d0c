use misket::Language;
use puzzle::Explain;

use super::*;
use crate::rules::text::Malformed;

#[test]
fn board_text_round_trips_in_either_case() {
    for seed in seeds(300) {
        let text = random_text(&mut Rng::new(seed));
        assert_eq!(board(&text).to_string(), text);
        assert_eq!(board(&text.to_uppercase()), board(&text));
    }
    assert_eq!(board("8|r.......|r.......|r.......|l=2,0|g=1").to_string(), "8|r.......|r.......|r.......|g=1|l=0,2");
}

#[test]
fn a_malformed_board_is_told_its_fault_in_both_languages() {
    let two = |rest: &str| format!("8|r.......|.r......{rest}");
    let cases = [
        (String::new(), Malformed::Notches),
        ("9|r........|.r.......".into(), Malformed::Notches),
        ("8".into(), Malformed::Rings(0)),
        ("8|r.......|g=0".into(), Malformed::Rings(1)),
        (two(&"|........".repeat(3)), Malformed::Rings(5)),
        (two(&"|........".repeat(100_000)), Malformed::TooLong),
        (two("."), Malformed::RingLength { ring: 1, found: 9, wanted: 8 }),
        (two("|"), Malformed::RingLength { ring: 2, found: 0, wanted: 8 }),
        (two("|..ğ....."), Malformed::Letter { ring: 2, letter: 'ğ' }),
        (two("|x=1"), Malformed::Part),
        (two("|g=0|g=0"), Malformed::Part),
        (two("|g=0|r......."), Malformed::Part),
        (two("|g="), Malformed::List('g')),
        (two("|l=-1"), Malformed::List('l')),
        (two("|l=99999999999999999999"), Malformed::List('l')),
        (two("|l=1,1"), Malformed::Repeated { list: 'l', ring: 1 }),
        (two("|g=1"), Malformed::Gear(1)),
        (two("|l=2"), Malformed::Lock(2)),
    ];
    for (text, fault) in cases {
        assert_eq!(text.parse::<Board>(), Err(fault), "{text:.80}");
        assert_ne!(fault.explain(Language::Turkish), fault.explain(Language::English));
    }
}

#[test]
fn a_mangled_board_is_refused_or_plays() {
    for seed in seeds(2000) {
        let mut rng = Rng::new(seed);
        let mut letters: Vec<_> = random_text(&mut rng).chars().collect();
        let at = rng.below(letters.len());
        letters.splice(at..at + rng.below(2), "|=,.gl0138 İ\0".chars().nth(rng.below(15)));
        if let Ok(board) = String::from_iter(letters).parse::<Board>() {
            assert!(board.turns().all(|turn| board.play(&board.start(), turn).is_ok()));
            assert_eq!(board.to_string().parse(), Ok(board));
        }
    }
}

#[test]
fn moves_are_saved_as_text() {
    use misket::serde_json::{from_value, json};
    let turns = [Turn { ring: 0, clockwise: true }, Turn { ring: 2, clockwise: false }];
    assert_eq!(json!(turns), json!(["0+", "2-"]));
    assert_eq!(from_value::<[Turn; 2]>(json!(["0+", "2-"])).unwrap(), turns);
    assert!(["", "4+", "0", "+0", "0++"].iter().all(|text| from_value::<Turn>(json!(text)).is_err()));
}
