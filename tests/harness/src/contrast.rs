//! WCAG's contrast ratio, measured for every letter of a screen against the pixels that are really behind it.
//!
//! The screen is drawn twice, with its letters and without. The pixels that differ are the ones that letters cover, and
//! a letter is as good as the worst of them, so a gradient or a picture behind it is judged where it is hardest to read.

use image::RgbImage;

use crate::{Live, Value, golden::load, scratch};

/// Level AA, for ordinary text and for large.
const LEAST: f64 = 4.5;
const LEAST_IF_LARGE: f64 = 3.0;
/// WCAG's 18 points, and its 14 for bold type, in pixels.
const LARGE: f64 = 24.0;
const LARGE_IF_BOLD: f64 = 18.66;
const BOLD: f64 = 700.0;

/// Says what text on the screen falls short of level AA, a line for each label. The program must run at `--scale 1`.
///
/// As in WCAG, disabled controls are let off, and so are the large letters of `logos`, which are labels. The page under an
/// open dialog isn't measured.
#[track_caller]
pub fn poor_contrast(live: &mut Live, logos: &[&str]) -> Vec<String> {
    let folder = scratch();
    let [whole, bare] = ["whole.png", "bare.png"].map(|name| folder.path().join(name));
    let letters = live.ask(&format!("screenshot \"{}\"\nletters \"{}\"", whole.display(), bare.display()));
    let (letters, ui) = (letters.as_array().unwrap(), live.ask("ui"));
    assert!(!letters.is_empty(), "the screen has no text to measure: {ui}");
    let (whole, bare) = (load(&whole), load(&bare));

    let mut faults = Vec::<(&Value, f64, String)>::new();
    for letter in letters {
        let [size, weight] = ["size", "weight"].map(|name| letter[name].as_f64().unwrap());
        let is_large = size >= if weight >= BOLD { LARGE_IF_BOLD } else { LARGE };
        let least = if is_large { LEAST_IF_LARGE } else { LEAST };
        let Some((ratio, behind)) = worst(letter, &whole, &bare).filter(|&(ratio, _)| ratio < least) else { continue };
        let mut around = ui.as_array().unwrap().iter().filter(|node| holds(node, letter));
        let is_logo = |node: &Value| is_large && logos.iter().any(|&logo| node["label"] == logo);
        if around.clone().any(|node| node["disabled"] == true || is_logo(node)) {
            continue;
        }
        let label = around.next_back().map_or(&Value::Null, |node| &node["label"]);
        let [color, rect] = ["color", "rect"].map(|name| &letter[name]);
        let fault = format!("{label} has {ratio:.2} and needs {least}: {color} on {behind:?}, {size:.1} px, at {rect}");
        match faults.iter_mut().find(|(other, ..)| *other == label) {
            Some(known) if ratio < known.1 => *known = (label, ratio, fault),
            Some(_) => {}
            None => faults.push((label, ratio, fault)),
        }
    }
    faults.into_iter().map(|(.., fault)| fault).collect()
}

fn four(json: &Value) -> [f64; 4] {
    [0, 1, 2, 3].map(|part| json[part].as_f64().unwrap())
}

fn holds(node: &Value, letter: &Value) -> bool {
    let ([left, top, width, height], [x, y, wide, tall]) = (four(&node["rect"]), four(&letter["rect"]));
    (left..left + width).contains(&(x + wide / 2.0)) && (top..top + height).contains(&(y + tall / 2.0))
}

/// A letter's lowest ratio, and the colour behind it there. One that something else covers has none.
fn worst(letter: &Value, whole: &RgbImage, bare: &RgbImage) -> Option<(f64, [u8; 3])> {
    let ([x, y, width, height], [red, green, blue, alpha]) = (four(&letter["rect"]), four(&letter["color"]));
    let (ink, opacity) = ([red, green, blue], alpha / 255.0);
    let [columns, rows] = [(x, width, whole.width()), (y, height, whole.height())]
        .map(|(start, length, most)| start.round() as u32..((start + length).round() as u32).min(most));
    let pixels = rows.flat_map(|y| columns.clone().map(move |x| (x, y)));
    // A letter in the very colour of its background changes no pixel, and is the worst of all.
    let inked = pixels.clone().filter(|&at| whole[at] != bare[at]);
    let is_unseen = pixels.clone().all(|at| bare[at].0.map(f64::from) == ink);
    let ratios = inked.chain(pixels.filter(|_| is_unseen)).map(|at| {
        let behind = bare[at].0.map(f64::from);
        (ratio([0, 1, 2].map(|part| behind[part] + (ink[part] - behind[part]) * opacity), behind), bare[at].0)
    });
    ratios.min_by(|a, b| a.0.total_cmp(&b.0))
}

/// From 1, for the same colour, to 21 for black and white. Channels are sRGB, from 0 to 255.
fn ratio(one: [f64; 3], other: [f64; 3]) -> f64 {
    let [one, other] = [one, other].map(|color| luminance(color) + 0.05);
    one.max(other) / one.min(other)
}

#[allow(clippy::disallowed_methods, reason = "a measurement needn't replay")]
fn luminance(color: [f64; 3]) -> f64 {
    let linear = |share: f64| if share <= 0.04045 { share / 12.92 } else { ((share + 0.055) / 1.055).powf(2.4) };
    let [red, green, blue] = color.map(|channel| linear(channel / 255.0));
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

#[cfg(test)]
mod tests {
    use image::Rgb;

    use super::*;
    use crate::json;

    #[test]
    fn a_letter_is_judged_by_the_worst_pixel_that_it_covers() {
        // #767676 is the lightest grey that passes on white.
        let bare = RgbImage::from_fn(3, 1, |x, _| Rgb([[0x00; 3], [0x76; 3], [0xff; 3]][x as usize]));
        let white = |rect: Value| json!({ "rect": rect, "color": [255, 255, 255, 255] });
        let (ratio, behind) =
            worst(&white(json!([0, 0, 3, 1])), &RgbImage::from_pixel(3, 1, Rgb([255; 3])), &bare).unwrap();
        assert_eq!((format!("{ratio:.2}"), behind), ("4.54".into(), [0x76; 3]));
        assert_eq!(worst(&white(json!([0, 0, 2, 1])), &bare, &bare), None, "it is covered");
        assert_eq!(worst(&white(json!([2, 0, 1, 1])), &bare, &bare), Some((1.0, [255; 3])));
    }
}
