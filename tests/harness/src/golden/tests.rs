use std::process::Command;

use super::*;
use crate::{process::run, scratch};

/// A dark page with a card, its soft shadow, a bright triangle, and dim 14 px text in the engine's font.
fn page(text: &str, shadow: bool) -> RgbImage {
    let folder = scratch();
    let path = folder.path().join("page.png");
    save(&RgbImage::from_pixel(640, 360, Rgb([18, 24, 56])), &path);
    let mut draw = Command::new("mogrify");
    if shadow {
        draw.args(["-fill", "#00000059", "-draw", "roundrectangle 40,52 340,172 24,24", "-blur", "0x12"]);
    }
    draw.args(["-fill", "#1f2a5c", "-draw", "roundrectangle 40,40 340,160 24,24"]);
    draw.args(["-fill", "#ffd04d", "-draw", "polygon 420,60 600,120 460,300"]);
    draw.arg("-font").arg(root().join("assets/fonts/Inter-Regular.otf"));
    run(draw.args(["-pointsize", "14", "-fill", "#8d99c7", "-annotate", "+64+100", text]).arg(&path), "imagemagick");
    load(&path)
}

fn compare(expected: &RgbImage, actual: &RgbImage) -> Result<(), String> {
    let folder = scratch();
    check(folder.path(), "page", expected, true).unwrap();
    check(folder.path(), "page", actual, false)
}

#[test]
fn rounding_and_stray_edge_pixels_pass() {
    let expected = page("Ali has 36 red marbles", true);
    let noisy = RgbImage::from_fn(640, 360, |x, y| {
        let dice = (x * 7919 + y * 104_729).wrapping_mul(2_654_435_761) >> 16;
        // A third of the pixels around the triangle take their neighbour's colour, which tells only on its edges.
        let source = if x > 400 && dice % 3 == 0 { (x - 1, y) } else { (x, y) };
        Rgb(expected[source].0.map(|value| value.saturating_add_signed((dice % 7) as i8 - 3)))
    });
    assert!(distances(&expected, &noisy).pixels().filter(|distance| distance[0] > 64).count() > 100);
    assert_eq!(compare(&expected, &noisy), Ok(()));
}

#[test]
fn one_changed_word_fails() {
    let expected = page("Ali has 36 red marbles", true);
    for text in ["Ali has 36 red pebbles", "Ali has 36 red marble", "Ali has 38 red marbles", "Ali had 36 red marbles"]
    {
        assert!(compare(&expected, &page(text, true)).is_err(), "{text}");
    }
}

#[test]
fn a_missing_shadow_fails() {
    let why = compare(&page("Ali", true), &page("Ali", false)).unwrap_err();
    assert!(why.contains("off by more than 4"), "{why}");
}

#[test]
fn a_failure_leaves_the_picture_and_its_differences() {
    let folder = scratch();
    let [black, white] = [0, 255].map(|value| RgbImage::from_pixel(20, 20, Rgb([value; 3])));
    assert!(check(folder.path(), "ui/page", &black, false).unwrap_err().contains("is missing"));
    check(folder.path(), "ui/page", &black, true).unwrap();
    assert!(check(folder.path(), "ui/page", &RgbImage::new(20, 21), false).unwrap_err().contains("its size"));

    check(folder.path(), "ui/page", &white, false).unwrap_err();
    assert_eq!(load(&folder.path().join("target/golden/ui/page.png")), white);
    assert_eq!(load(&folder.path().join("target/golden/ui/page.diff.png"))[(0, 0)], Rgb([255, 0, 0]));
    assert_eq!(load(&folder.path().join("tests/golden/ui/page.png")), black);
}
