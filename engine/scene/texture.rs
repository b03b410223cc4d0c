//! Pictures for materials.

/// A picture that repeats in both directions.
#[derive(Clone, Debug)]
pub struct Texture {
    pub(crate) width: u32,
    pub(crate) height: u32,
    /// RGBA bytes of each mipmap level, from full size down to 1 × 1.
    pub(crate) levels: Vec<Vec<u8>>,
    /// Whether the bytes are sRGB colour rather than plain numbers, such as normals.
    pub(crate) srgb: bool,
}
