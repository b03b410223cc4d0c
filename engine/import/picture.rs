//! PNG and JPEG files as textures.

use std::io::Cursor;
use std::path::Path;

use glam::UVec2;
use image::{ImageFormat, ImageReader, Limits, RgbaImage};

use super::{files, invalid, within};
use crate::Result;
use crate::canvas::Image;
use crate::scene::Texture;

/// What a decoder may allocate: four bytes a texel at the largest size.
const MAX_DECODED_BYTES: u64 = 256 << 20;

/// What a picture is for, which decides how its mipmaps are averaged.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Color,
    /// Colour whose alpha means nothing.
    OpaqueColor,
    Data,
}

impl Texture {
    /// Decodes a PNG of any colour type and depth, or a JPEG, as sRGB colour. Call [`Texture::into_data`] on the
    /// result if it is a normal map.
    ///
    /// A side may have up to 8,192 texels. The picture is halved until neither has more than 2,048.
    pub fn from_png(bytes: &[u8]) -> Result<Self> {
        files::budget().spend(bytes.len() as u64)?;
        decode(bytes, Role::Color)
    }

    /// Reads a PNG or JPEG file, as [`Texture::from_png`] does.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        files::read(path, &mut files::budget()).and_then(|bytes| Self::from_png(&bytes)).map_err(within(path.display()))
    }
}

impl Image {
    /// Decodes a PNG of any colour type and depth, or a JPEG. A side may have up to 2,048 pixels.
    pub fn from_png(bytes: &[u8]) -> Result<Self> {
        files::budget().spend(bytes.len() as u64)?;
        decode_image(bytes, None)
    }
}

/// Pixels of the colour `clear` become clear.
pub(super) fn decode_image(bytes: &[u8], clear: Option<[u8; 3]>) -> Result<Image> {
    let (width, height) = dimensions(bytes)?;
    Image::checked_size(width, height)?;
    let mut rgba = pixels(bytes)?;
    rgba.pixels_mut().filter(|pixel| clear.is_some_and(|rgb| pixel.0[..3] == rgb)).for_each(|pixel| pixel[3] = 0);
    Image::from_rgba(width, height, &rgba)
}

/// The size that the header states, if it is one that a texture can have.
pub(super) fn size(bytes: &[u8]) -> Result<UVec2> {
    let (width, height) = dimensions(bytes)?;
    Texture::checked_size(width, height)
}

pub(super) fn decode(bytes: &[u8], role: Role) -> Result<Texture> {
    let size = size(bytes)?;
    let mut rgba = pixels(bytes)?;
    if role == Role::OpaqueColor {
        rgba.pixels_mut().for_each(|texel| texel[3] = u8::MAX);
    }
    Ok(Texture::with_mipmaps(size, rgba.into_raw(), role != Role::Data))
}

fn dimensions(bytes: &[u8]) -> Result<(u32, u32)> {
    reader(bytes)?.into_dimensions().map_err(within("the image's header is broken"))
}

fn pixels(bytes: &[u8]) -> Result<RgbaImage> {
    Ok(reader(bytes)?.decode().map_err(within("the image can't be decoded"))?.into_rgba8())
}

fn reader(bytes: &[u8]) -> Result<ImageReader<Cursor<&[u8]>>> {
    let format = match image::guess_format(bytes) {
        Ok(ImageFormat::Jpeg) if !jpeg_ends(bytes) => return Err(invalid("the JPEG image is cut short")),
        Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg)) => format,
        _ => return Err(invalid("the image is neither a PNG nor a JPEG")),
    };
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_DECODED_BYTES);
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.limits(limits);
    Ok(reader)
}

/// Whether the end marker follows the start of the picture data. The decoder would fill in a missing part silently.
fn jpeg_ends(bytes: &[u8]) -> bool {
    bytes.array_windows().skip_while(|&&pair| pair != [0xff, 0xda]).any(|&pair| pair == [0xff, 0xd9])
}
