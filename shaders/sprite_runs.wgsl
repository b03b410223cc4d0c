// A long run of sprites. None is a nine-slice, so all of its filter is worked out at its corners, and the run's clip is
// a scissor rectangle.

import package::sprite_images::{SPRITE_EDGE, SpriteFilter, sprite_color, sprite_coverage, sprite_filter};
import package::viewport::{clip_from_logical, premultiplied, rotated_2d, viewport};

struct RunPlacement {
    origin: vec2f,
    // The cosine and sine of its angle.
    turn: vec2f,
    zoom: f32,
    opacity: f32,
    // Which sprites are its own.
    first: u32,
    end: u32,
    // For each slot: its image's corner and layer in the atlas, and 1 if it is there.
    images: array<vec4f, 8>,
}

@group(2) @binding(0) var<uniform> run_placement: RunPlacement;
// Two texels a sprite: its centre and half its size; and its cell, tint, angle and image, in halves and bytes.
@group(3) @binding(0) var run_sprites: texture_2d<u32>;

const SPRITES_A_BLOCK = 256u;
const SPRITES_A_ROW = 1024u;
const IMAGE_SLOTS = 8u;
const RADIANS_A_STEP = 6.283185307 / 65536.0;

struct RunVaryings {
    @builtin(position) position: vec4f,
    // The second is from the sprite's centre, in widths of its edge.
    @location(0) texel_and_local: vec4f,
    @location(1) @interpolate(flat) half: vec2f,
    @location(2) @interpolate(flat) tint: vec4f,
    @location(3) @interpolate(flat) layer: u32,
    @location(4) @interpolate(flat) bounds: vec4f,
    @location(5) @interpolate(flat) unit_and_sharpness: vec4f,
    @location(6) @interpolate(flat) stride_and_more: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) block: u32) -> RunVaryings {
    let sprite = run_placement.first + block * SPRITES_A_BLOCK + index / 4u;
    let at = vec2u(sprite % SPRITES_A_ROW * 2u, sprite / SPRITES_A_ROW);
    let place = bitcast<vec4f>(textureLoad(run_sprites, at, 0));
    let look = textureLoad(run_sprites, at + vec2u(1u, 0u), 0);
    let half = place.zw;
    let pixel = 1.0 / (viewport.scale * max(run_placement.zoom, 0.001));
    let edge = pixel * SPRITE_EDGE;
    let local = (vec2f(vec2u(index & 1u, (index >> 1u) & 1u)) * 2.0 - 1.0) * (half + edge / 2.0);
    let angle = f32(look.w & 0xffffu) * RADIANS_A_STEP;
    let turn = run_placement.turn * run_placement.zoom;
    let center = run_placement.origin + rotated_2d(place.xy, turn);

    // Its slot, plus IMAGE_SLOTS for pixel art.
    let image = look.w >> 16u;
    let in_atlas = run_placement.images[image % IMAGE_SLOTS];
    let cell = vec4f((look.xxyy >> vec4u(0u, 16u, 0u, 16u)) & vec4u(0xffffu)) + in_atlas.xyxy;
    let density = (cell.zw - cell.xy) / (2.0 * half);
    let how = sprite_filter(u32(in_atlas.z), cell, density * pixel, image >= IMAGE_SLOTS);
    let corner = center + rotated_2d(rotated_2d(local, vec2f(cos(angle), sin(angle))), turn);
    let tint = vec4f((vec4u(look.z) >> vec4u(0u, 8u, 16u, 24u)) & vec4u(0xffu)) / 255.0;
    return RunVaryings(
        // The last block's spare triangles have no area.
        clip_from_logical(select(vec2f(0.0), corner, sprite < run_placement.end)),
        vec4f((cell.xy + cell.zw) / 2.0 + local * density, local / edge),
        half / edge,
        premultiplied(tint) * run_placement.opacity * in_atlas.w,
        how.layer,
        how.bounds,
        how.unit_and_sharpness,
        how.stride_and_more,
    );
}

@fragment
fn fragment(in: RunVaryings) -> @location(0) vec4f {
    let how = SpriteFilter(in.layer, in.bounds, in.unit_and_sharpness, in.stride_and_more);
    return sprite_color(how, in.texel_and_local.xy) * in.tint * sprite_coverage(in.texel_and_local.zw, in.half);
}
