//! What a round leaves behind on the start page.

use misket::{Context, Options, prelude::Value};

use crate::{Quiz, app};

/// Plays script lines that are parted by `;`, and returns the last state.
fn play(script: &str) -> Value {
    let mut lines = script.split(';').map(|line| line.trim().to_owned()).collect::<Vec<_>>().into_iter();
    let mut options = Options::default();
    (options.headless, options.seed) = (true, Some(1));
    app().play(options, move |_: &Context, _: &Quiz| lines.next()).unwrap()["state"].clone()
}

#[test]
fn a_player_without_a_nickname_gets_an_empty_box_back_in_another_language() {
    let english = "click Ayarlar; click English; key Escape; wait 0.5";
    let state = play(&format!("key Enter; wait 0.5; {english}; click Pause; click \"Main Menu\"; wait 0.5"));
    assert_eq!((state["screen"].as_str(), state["player"].as_str()), (Some("start"), Some("")));
}

#[test]
fn word_of_a_file_dropped_in_mid_round_goes_when_the_round_is_left() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/template/sorular.csv");
    let dropped = format!("key Enter; wait 0.5; drop {file:?}; expect \"Tur sürerken\"");
    let state = play(&format!("{dropped}; key Escape; click \"Ana Menü\"; wait 0.5; expect-not \"Tur sürerken\""));
    assert_eq!(state["screen"], "start");
}
