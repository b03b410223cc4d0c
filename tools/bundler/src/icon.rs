//! The marble that stands for a page: as an SVG for a tab, and as a PNG for a phone's home screen.

use anyhow::{Context, Result};
use base64::prelude::*;
use tiny_skia::{
    Color, FillRule, GradientStop, Paint, Path, PathBuilder, Pixmap, Point, RadialGradient, Rect, Shader, SpreadMode,
    Transform,
};

/// How much of a PNG's width the marble takes. A phone may cut off whatever lies outside the middle 80%.
const SHARE: f32 = 0.7;

/// The marble as an address that needs no download.
pub fn address() -> String {
    format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(include_str!("../pages/marble.svg")))
}

/// The marble on a square of night, `side` pixels wide.
pub fn png(side: u32) -> Result<Vec<u8>> {
    let picture = paint(side).context("an icon needs a size")?;
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, side, side);
    encoder.set_color(png::ColorType::Rgba);
    // Every pixel is opaque, so premultiplied colours are plain ones.
    encoder.write_header()?.write_image_data(picture.data())?;
    Ok(bytes)
}

/// The shapes of `marble.svg`, in its units: 64 across.
fn paint(side: u32) -> Option<Pixmap> {
    let mut picture = Pixmap::new(side, side)?;
    picture.fill(color(0x151e4d, 1.0));
    let (scale, margin) = (side as f32 * SHARE / 64.0, side as f32 * (1.0 - SHARE) / 2.0);
    let placed = Transform::from_scale(scale, scale).post_translate(margin, margin);
    let mut fill = |path: Path, shader| {
        picture.fill_path(&path, &Paint { shader, ..Paint::default() }, FillRule::Winding, placed, None);
    };

    let stops = [(0.0, 0xffe994), (0.5, 0xffc53d), (1.0, 0xf07b24)];
    let stops = stops.map(|(at, hex)| GradientStop::new(at, color(hex, 1.0))).into();
    let light = Point::from_xy(23.0, 20.0);
    let glass = RadialGradient::new(light, light, 48.0, stops, SpreadMode::Pad, Transform::identity())?;
    fill(PathBuilder::from_circle(32.0, 32.0, 30.0)?, glass);

    let mut ribbon = PathBuilder::new();
    ribbon.move_to(7.0, 44.0);
    ribbon.cubic_to(24.0, 54.0, 32.0, 16.0, 56.0, 19.0);
    ribbon.cubic_to(40.0, 24.0, 33.0, 63.0, 7.0, 44.0);
    fill(ribbon.finish()?, Shader::SolidColor(color(0x27357f, 0.85)));

    let glint = PathBuilder::from_oval(Rect::from_xywh(13.0, 12.5, 16.0, 9.0)?)?;
    fill(glint.transform(Transform::from_rotate_at(-35.0, 21.0, 17.0))?, Shader::SolidColor(color(0xffffff, 0.8)));
    Some(picture)
}

fn color(hex: u32, opacity: f32) -> Color {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color::from_rgba8(red, green, blue, (opacity * 255.0) as u8)
}
