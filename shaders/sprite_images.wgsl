// Reading a sprite from the atlas of images. A pixel is the mean of the texels under it, and every tap is kept inside
// the sprite's own cell. Mipmaps would mix a sheet's cells.

@group(1) @binding(0) var image_atlas: texture_2d_array<f32>;
@group(1) @binding(1) var image_sampler: sampler;

const MOST_TAPS = 8.0;
// An edge fades over this much of a device pixel, so that one that lies between two pixels is exact.
const SPRITE_EDGE = 0.9;

struct SpriteFilter {
    layer: u32,
    // The middles of the cell's first and last texels, in texture coordinates.
    bounds: vec4f,
    // The size of a texel there, and how much steeper than a bilinear filter's the step between two is.
    unit_and_sharpness: vec4f,
    // From one tap to the next, and how many lie after the first, across and down.
    stride_and_more: vec4f,
}

// `cell` is two opposite corners, and `spanned` how many texels a device pixel covers each way.
fn sprite_filter(layer: u32, cell: vec4f, spanned: vec2f, is_pixelated: bool) -> SpriteFilter {
    let unit = 1.0 / vec2f(textureDimensions(image_atlas));
    let footprint = max(abs(spanned), vec2f(0.001));
    let taps = clamp(ceil(footprint - 0.25), vec2f(1.0), vec2f(MOST_TAPS));
    // Sharp bilinear: only a pixel that straddles two texels blends them.
    let sharpness = select(vec2f(1.0), 1.0 / min(footprint * SPRITE_EDGE, vec2f(1.0)), is_pixelated);
    // A cell that is narrower than a texel has the one under its middle.
    let middle = floor((cell.xy + cell.zw) / 2.0) + 0.5;
    let bounds = vec4f(min(min(cell.xy, cell.zw) + 0.5, middle), max(max(cell.xy, cell.zw) - 0.5, middle)) * unit.xyxy;
    return SpriteFilter(layer, bounds, vec4f(unit, sharpness), vec4f(footprint / taps * unit, taps - 1.0));
}

fn sprite_color(how: SpriteFilter, texel: vec2f) -> vec4f {
    let seam = round(texel);
    let sharp = seam + clamp((texel - seam) * how.unit_and_sharpness.zw, vec2f(-0.5), vec2f(0.5));
    let stride = how.stride_and_more.xy;
    let more = how.stride_and_more.zw;
    let first = sharp * how.unit_and_sharpness.xy - more * stride / 2.0;
    var sum = vec4f(0.0);
    var tap = vec2f(0.0);
    loop {
        let uv = min(max(first + tap * stride, how.bounds.xy), how.bounds.zw);
        sum += textureSampleLevel(image_atlas, image_sampler, uv, how.layer, 0.0);
        tap = select(vec2f(0.0, tap.y + 1.0), vec2f(tap.x + 1.0, tap.y), tap.x < more.x);
        if tap.y > more.y {
            break;
        }
    }
    return sum / ((more.x + 1.0) * (more.y + 1.0));
}

// From the sprite's centre, and half its size, both in widths of its edge.
fn sprite_coverage(local: vec2f, half: vec2f) -> f32 {
    let inside = half - abs(local);
    return saturate(0.5 + min(inside.x, inside.y));
}
