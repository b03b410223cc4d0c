use glam::UVec2;
use image::RgbImage;

use super::*;
use crate::math::Rng;

/// A PNG built chunk by chunk, since the encoder makes neither palettes nor depths below 8.
fn png(size: [u32; 2], depth: u8, color_type: u8, extra: &[(&[u8; 4], &[u8])], row: &[u8]) -> Vec<u8> {
    let header = [size.map(u32::to_be_bytes).as_flattened(), &[depth, color_type, 0, 0, 0]].concat();
    // One uncompressed block, which holds the row after its filter type, and then the block's Adler checksum.
    let length = row.len() as u8 + 1;
    let (low, high) =
        row.iter().fold((1, 1), |(low, high), &byte| (low + u16::from(byte), high + low + u16::from(byte)));
    let data = [&[0x78, 1, 1, length, 0, !length, 0xff, 0], row, &high.to_be_bytes(), &low.to_be_bytes()].concat();
    let mut bytes = b"\x89PNG\r\n\x1a\n".to_vec();
    for (kind, content) in [&[(b"IHDR", &header[..])], extra, &[(b"IDAT", &data[..]), (b"IEND", &[])]].concat() {
        let body = [kind, content].concat();
        let shift = |crc: u32, _| (crc >> 1) ^ ((crc & 1) * 0xedb8_8320);
        let crc = !body.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift));
        bytes.extend([&(content.len() as u32).to_be_bytes(), &body[..], &crc.to_be_bytes()].concat());
    }
    bytes
}

fn gradient(format: ImageFormat) -> Vec<u8> {
    encoded(RgbImage::from_fn(19, 11, |x, y| [200, x as u8 * 9, y as u8 * 20].into()), format)
}

#[test]
fn every_png_colour_type_and_depth_is_read() {
    let texel = |depth, color_type, extra: &[_], row: &[u8]| {
        Texture::from_png(&png([1, 1], depth, color_type, extra, row)).unwrap().levels.remove(0)
    };
    for (depth, grey) in [(1, 255), (2, 170), (4, 136), (8, 128)] {
        assert_eq!(texel(depth, 0, &[], &[0x80]), [grey, grey, grey, 255]);
        let palette: [(_, &[u8]); 2] = [(b"PLTE", &[0, 0, 0, 10, 20, 30]), (b"tRNS", &[255, 40])];
        assert_eq!(texel(depth, 3, &palette, &[1 << (8 - depth)]), [10, 20, 30, 40]);
    }
    for (color_type, row, expected) in [
        (0, &[10][..], [10, 10, 10, 255]),
        (2, &[10, 20, 30], [10, 20, 30, 255]),
        (4, &[10, 40], [10, 10, 10, 40]),
        (6, &[10, 20, 30, 40], [10, 20, 30, 40]),
    ] {
        assert_eq!(texel(8, color_type, &[], row), expected);
        let wide: Vec<_> = row.iter().flat_map(|&byte| [byte; 2]).collect();
        assert_eq!(texel(16, color_type, &[], &wide), expected);
    }
}

#[test]
fn files_and_jpegs_are_read_and_large_pictures_shrink() {
    let wood = Texture::open(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/art/crate.png")).unwrap();
    assert_eq!((wood.size(), wood.levels.len(), wood.srgb), (UVec2::splat(256), 9, true));
    let photo = Texture::from_png(&gradient(ImageFormat::Jpeg)).unwrap();
    assert!(photo.size() == UVec2::new(19, 11) && photo.levels[0][0].abs_diff(200) < 8);
    let strip = Texture::from_png(&encoded(RgbImage::new(8192, 4), ImageFormat::Png)).unwrap();
    assert_eq!(strip.size(), UVec2::new(2048, 1));
}

#[test]
fn oversized_pictures_are_refused_from_their_headers() {
    assert_refused(Texture::from_png(&png([8193, 1], 8, 0, &[], &[])), "8193 × 1");
    assert_refused(Texture::from_png(&png([60_000; 2], 8, 6, &[], &[])), "1 to 8192");
    assert_refused(Texture::from_png(&png([8192; 2], 16, 6, &[], &[])), "limit");
    // One image in three roles is three textures.
    let (image, huge) = (json!({"index": 0}), data_uri(&png([8192; 2], 8, 0, &[], &[])));
    let file = square_with([
        ("/images/0/uri", huge.into()),
        ("/materials/0/alphaMode", "BLEND".into()),
        ("/materials/0/normalTexture", image.clone()),
        ("/materials/0/emissiveTexture", image),
    ]);
    assert_refused(load(&file), "134217728 texels");
}

#[test]
fn broken_pictures_are_errors_and_never_panic() {
    assert_refused(Texture::from_png(b"GIF89a"), "neither a PNG nor a JPEG");
    assert_refused(Texture::open("absent.png"), "absent.png: ");
    let mut rng = Rng::new(3);
    for original in [ImageFormat::Png, ImageFormat::Jpeg].map(gradient) {
        // The last 20 bytes of a PNG are checksums and its end marker.
        assert!((0..original.len() - 20).all(|length| Texture::from_png(&original[..length]).is_err()));
        for _ in 0..1500 {
            let mut bytes = original.clone();
            (0..=rng.below(3)).for_each(|_| bytes[rng.below(original.len())] = rng.below(256) as u8);
            // A changed size is only slow to decode.
            if picture::size(&bytes).is_ok_and(|size| size.element_product() < 10_000)
                && let Ok(texture) = Texture::from_png(&bytes)
            {
                assert_eq!(texture.levels[0].len(), texture.size().element_product() as usize * 4);
            }
        }
    }
}
