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
