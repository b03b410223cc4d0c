//! These draw sprites on black, and read the pixels.

use std::{collections::BTreeSet, f32::consts::FRAC_PI_2};

use glam::{Vec2, vec2};
use image::RgbImage;

use crate::{
    app::rig::{Drawing, Rig},
    canvas::{Camera2d, Canvas, Image, Placement, SHORT_STREAK, Shape, Sprite},
    diagnostics,
    math::{Color, Rect, Rng},
};

const RED: [u8; 3] = [255, 0, 0];
const GREEN: [u8; 3] = [0, 255, 0];
const BLUE: [u8; 3] = [0, 0, 255];
const WHITE: [u8; 3] = [255; 3];
const BLACK: [u8; 3] = [0; 3];

fn color([r, g, b]: [u8; 3]) -> Color {
    Color::hex(u32::from_be_bytes([0, r, g, b]))
}

/// Red and green over blue and white.
fn quarters() -> Image {
    Image::paint(2, 2, |x, y| color([RED, GREEN, BLUE, WHITE][(y * 2 + x) as usize])).pixelated()
}

fn shown(rig: &mut Rig, sprite: Sprite, at: Vec2) -> RgbImage {
    rig.picture_of(move |canvas| {
        canvas.fill(Shape::rect(canvas.rect()), Color::BLACK);
        canvas.sprite(sprite.clone(), at);
    })
}

fn count(picture: &RgbImage, color: [u8; 3]) -> usize {
    picture.pixels().filter(|pixel| pixel.0 == color).count()
}

#[test]
fn a_sprite_is_flipped_turned_tinted_and_sliced_to_the_pixel() {
    let mut rig = Rig::new::<Drawing>(64.0, 64.0);
    let (sprite, middle) = (Sprite::from(&quarters()).scaled(10.0), Vec2::splat(32.0));
    let mut corners = |sprite: Sprite| {
        let picture = shown(&mut rig, sprite, middle);
        [(27, 27), (37, 27), (27, 37), (37, 37)].map(|(x, y)| picture.get_pixel(x, y).0)
    };
    assert_eq!(corners(sprite.clone()), [RED, GREEN, BLUE, WHITE]);
    assert_eq!(corners(sprite.clone().flipped(true)), [GREEN, RED, WHITE, BLUE]);
    assert_eq!(corners(sprite.clone().upside_down(true)), [BLUE, WHITE, RED, GREEN]);
    assert_eq!(corners(sprite.clone().turned(FRAC_PI_2)), [BLUE, RED, WHITE, GREEN]);
    assert_eq!(corners(sprite.clone().tinted(color(GREEN))), [BLACK, GREEN, BLACK, GREEN]);
    assert_eq!(corners(sprite.clone().pivot(Vec2::ZERO)), [BLACK, BLACK, BLACK, RED]);
    assert_eq!(corners(sprite.pivot(Vec2::ZERO).turned(FRAC_PI_2)), [BLACK, BLACK, RED, BLACK]);

    let frame = Image::paint(3, 3, |x, y| color([RED, GREEN, BLUE][usize::from(x == 1) + usize::from(y == 1)]));
    let panel = Sprite::from(&frame.pixelated()).nine_slice(1.0).scaled(4.0).sized(vec2(50.0, 20.0));
    let picture = shown(&mut rig, panel, middle);
    assert_eq!([RED, GREEN, BLUE].map(|color| count(&picture, color)), [4 * 16, 2 * 4 * (42 + 12), 42 * 12]);
}

#[test]
fn pixel_art_is_exact_and_no_cell_bleeds_at_any_scale() {
    let mut rig = Rig::new::<Drawing>(64.0, 64.0);
    for (scale, at) in [(1, vec2(9.5, 9.5)), (3, vec2(30.37, 31.5)), (7, vec2(32.5, 20.81))] {
        let picture = shown(&mut rig, Sprite::from(&quarters()).scaled(scale as f32), at);
        assert_eq!([RED, GREEN, BLUE, WHITE].map(|color| count(&picture, color)), [scale * scale; 4]);
    }
    // At 7.5 only the row and the column that straddle two texels are mixed.
    let picture = shown(&mut rig, Sprite::from(&quarters()).scaled(7.5), vec2(30.2, 30.2));
    assert_eq!([RED, GREEN, BLUE, WHITE].map(|color| count(&picture, color)), [49; 4]);

    let sheet = Image::paint(48, 48, |x, y| color(if (x / 16, y / 16) == (1, 1) { GREEN } else { RED })).sheet(16, 16);
    for sheet in [sheet.clone().pixelated(), sheet] {
        for (scale, angle) in [(0.13, 0.0), (0.4, 0.7), (1.0, 0.0), (1.37, 0.0), (2.6, 0.3)] {
            let picture = shown(&mut rig, sheet.cell(4).scaled(scale).turned(angle), vec2(31.3, 32.6));
            assert!(count(&picture, GREEN) > 0 && picture.pixels().all(|pixel| pixel[0] == 0), "at {scale}");
        }
    }
}

#[test]
fn a_shrunk_image_is_the_mean_of_its_pixels_and_clear_ones_lend_no_colour() {
    let stripes = Image::paint(140, 140, |x, _| if x % 7 == 0 { color(GREEN) } else { color(RED).alpha(0.0) });
    let mut rig = Rig::new::<Drawing>(20.0, 20.0);
    let picture = shown(&mut rig, Sprite::from(&stripes).sized(Vec2::splat(20.0)), Vec2::splat(10.0));
    assert!(picture.pixels().all(|pixel| pixel[0] == 0 && pixel[1].abs_diff(255 / 7) <= 1), "{picture:?}");
}

#[test]
fn any_number_of_images_share_a_draw_with_shapes_and_keep_their_order() {
    let mut rig = Rig::new::<Drawing>(20.0, 4.0);
    for count in [4, 8, 20, 3] {
        let images = Vec::from_iter((0..count).map(|index| Image::paint(1, 1, |_, _| color([index * 10, 0, 255]))));
        let picture = rig.picture_of(move |canvas| {
            // Each covers the one before, but for a column.
            for (index, image) in (0..count).zip(&images).cycle().take(usize::from(count) * 10) {
                let corner = vec2(index.into(), 0.0);
                canvas.fill(Shape::rect(canvas.rect().moved(corner)), Color::WHITE);
                canvas.sprite(Sprite::from(image).sized(vec2(20.0, 4.0)).pivot(Vec2::ZERO), corner);
            }
        });
        assert!((0..count).all(|index| picture.get_pixel(index.into(), 2).0 == [index * 10, 0, 255]), "{count}");
        assert_eq!(rig.stats().draws(), 1);
    }
    let before = rig.picture();
    rig.play("lose-device");
    assert_eq!(rig.picture(), before);
}

#[test]
fn images_keep_their_pixels_as_others_of_every_size_come_and_go() {
    let (mut rig, mut rng, mut images) = (Rig::new::<Drawing>(24.0, 4.0), Rng::new(1), Vec::new());
    for serial in 0..60_u8 {
        let [width, height] =
            [(); 2].map(|()| [1, 7, 100, 250, 1030, 2048][rng.below(if serial < 40 { 6 } else { 3 })]);
        let bytes = [serial, 255 - serial, 9, 255].repeat((width * height) as usize);
        images.push((serial, Image::from_rgba(width, height, &bytes).unwrap()));
        if images.len() > 12 {
            images.remove(if serial < 40 { rng.below(12) } else { 0 });
        }
        let drawn = images.clone();
        let picture = rig.picture_of(move |canvas| {
            for (column, (_, image)) in (0..).step_by(2).zip(&drawn) {
                // The second is a sliver at the very edge, beside whatever the atlas has there.
                for (row, sprite) in [(0.0, Sprite::from(image)), (2.0, image.part(Rect::new(0.0, 0.0, 0.2, 0.2)))] {
                    canvas.sprite(sprite.sized(Vec2::splat(2.0)).pivot(Vec2::ZERO), vec2(column as f32, row));
                }
            }
        });
        for (x, _, pixel) in picture.enumerate_pixels() {
            images.get(x as usize / 2).inspect(|(own, _)| assert_eq!(pixel.0, [*own, 255 - own, 9], "with {serial}"));
        }
        assert!(!rig.screen.is_stale(&mut rig.session));
    }
}

#[test]
fn the_texture_is_made_again_only_when_a_smaller_one_will_do() {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let gpu = &pollster::block_on(super::Gpu::new(&instance, None)).unwrap();
    let (mut atlas, blank) = (super::ImageAtlas::new(gpu), |x, y| Image::paint(x, y, |_, _| Color::WHITE));
    let mut texture_with = |images: &[Image]| {
        atlas.sync(gpu, &[images, &[blank(8, 8)]].concat());
        atlas.texture.as_ref().unwrap().0.texture().clone()
    };
    let (wide, tall) = (blank(2048, 1), blank(1, 2048));
    for images in [vec![wide.clone()], vec![wide, tall]] {
        let first = texture_with(&images);
        assert!(first.width() == 2048 && (0..3).all(|_| texture_with(&images) == first));
    }
    assert_eq!(texture_with(&[]).width(), 256);
}

/// Sprites of every sort, with a nine-slice, a part between texels and a ninth image to break a run.
fn swarm(canvas: &mut Canvas, images: &[Image], seed: u64) {
    let mut rng = Rng::new(seed);
    for index in 0..2000 {
        let image = &images[if index == 1500 { 8 } else { index % 8 }];
        let sprite = match index {
            500 => image.cell(0).nine_slice(2.0),
            1000 => image.part(Rect::new(0.5, 0.25, 6.0, 6.0)),
            _ => image.cell(index as u32 % 3).flipped(index % 5 == 0).upside_down(index % 7 == 0),
        };
        let tint = Color::hsl(rng.range(0.0..360.0), 0.8, 0.8).alpha(rng.range(0.3..1.0));
        let angle = if index % 3 == 0 { 0.0 } else { rng.range(-20.0..20.0) };
        let sprite = sprite.scaled(rng.range(0.2..1.6)).turned(angle).tinted(tint).pivot(vec2(0.5, 0.9));
        canvas.sprite(sprite, vec2(rng.range(-10.0..210.0), rng.range(-10.0..210.0)));
    }
}

#[test]
fn a_long_run_looks_as_its_quads_would_wherever_it_is_put() {
    let images = Vec::from_iter((0..9).map(|index| {
        let image = Image::paint(24, 8, |x, y| Color::hsl((index * 40 + x * 9) as f32, 0.9, 0.2 + y as f32 / 12.0));
        if index % 2 == 0 { image.sheet(8, 8).pixelated() } else { image.sheet(8, 8) }
    }));
    let mut rig = Rig::new::<Drawing>(200.0, 200.0);
    let [runs, quads] = [false, true].map(|are_off| {
        let images = images.clone();
        let picture = rig.picture_of(move |canvas| {
            canvas.runs.are_off = are_off;
            swarm(canvas, &images, 1);
            canvas.fill(Shape::circle(Vec2::splat(100.0), 60.0), Color::BLACK);
            canvas.clipped(Rect::new(20.3, 30.7, 90.4, 400.0), |canvas| swarm(canvas, &images, 2));
            let place = Placement { at: vec2(150.0, 20.0), angle: 0.6, zoom: 0.5, opacity: 0.6 };
            canvas.placed(place, |canvas| swarm(canvas, &images, 3));
            canvas.sprite(&images[0], Vec2::splat(180.0));
        });
        assert_eq!(rig.session.canvas.runs.runs.is_empty(), are_off);
        picture
    });
    let most = runs.iter().zip(quads.iter()).map(|(run, quad)| run.abs_diff(*quad)).max();
    // Their corners differ, and a rasteriser rounds those.
    assert!(most <= Some(8), "{most:?}");
}

#[test]
fn a_run_is_one_more_draw_and_is_drawn_again_only_if_it_changes() {
    let (image, mut rig) = (quarters(), Rig::new::<Drawing>(8.0, 8.0));
    let drawing = |last: f32| {
        let image = image.clone();
        move |canvas: &mut Canvas| {
            (0..10 * SHORT_STREAK).for_each(|_| canvas.sprite(&image, Vec2::ONE));
            canvas.sprite(&image, Vec2::splat(last));
        }
    };
    for last in [3.0, 5.0] {
        assert_eq!(rig.picture_of(drawing(last)).get_pixel(last as u32, last as u32).0, WHITE);
        assert_eq!(rig.stats().draws(), 2);
        assert!(!rig.screen.is_stale(&mut rig.session));
    }
    for (last, is_stale) in [(5.0, false), (3.0, true)] {
        rig.session.canvas.begin(Vec2::splat(8.0), 1.0, 1.0, 0.0);
        drawing(last)(&mut rig.session.canvas);
        assert_eq!(rig.screen.is_stale(&mut rig.session), is_stale);
    }
}

#[test]
fn a_camera_agrees_with_what_it_draws_and_skips_what_it_cannot_see() {
    let (window, world) = (vec2(64.0, 32.0), Rect::new(0.0, 0.0, 1000.0, 4.0));
    let camera = Camera2d::new(vec2(2000.0, -50.0), 4.0).within(world, window);
    assert_eq!(camera.center, vec2(992.0, 2.0));
    let (image, mut rig) = (quarters(), Rig::new::<Drawing>(window.x, window.y));
    let picture = rig.picture_of(move |canvas| {
        canvas.through(camera, |canvas| (0..100).for_each(|x| canvas.sprite(&image, vec2(x as f32 * 10.0, 1.0))));
    });
    let red: BTreeSet<_> = picture.enumerate_pixels().filter(|it| it.2.0 == RED).map(|(x, y, _)| (x, y)).collect();
    let corner = camera.to_window(vec2(989.0, 0.0), window);
    assert_eq!((red.len(), red.first()), (16, Some(&(corner.x as u32, corner.y as u32))));
    assert_eq!(camera.to_world(corner, window), vec2(989.0, 0.0));
    assert_eq!(rig.session.canvas.quads.len(), 1);
}

#[test]
fn mistakes_are_named_and_draw_nothing() {
    assert!(Image::from_rgba(3, 1, &[0; 8]).unwrap_err().to_string().contains("needs 12 bytes"));
    assert!(Image::from_rgba(4096, 1, &[]).unwrap_err().to_string().contains("1 to 2048"));
    let mut canvas = crate::canvas::Canvas::new();
    canvas.begin(Vec2::splat(64.0), 1.0, 1.0, 0.0);
    canvas.sprite(quarters().sheet(1, 1).cell(4).sized(Vec2::ONE), Vec2::ONE);
    canvas.sprite(&quarters(), Vec2::NAN);
    canvas.through(Camera2d::new(Vec2::ZERO, 0.0), |canvas| canvas.sprite(&quarters(), Vec2::ZERO));
    assert!(canvas.quads.is_empty());
    assert!(diagnostics::logged("cell").contains("no cell 4") && diagnostics::logged("sprite").contains("NaN"));
}
