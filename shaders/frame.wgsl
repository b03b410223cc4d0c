// What every 3D pass can read: the camera, the sky, the lights, and the results of earlier passes.

struct Cascade {
    to_clip: mat4x4f,
    corner: vec2f,
    side: f32,
    texel_metres: f32,
}

struct Frame {
    to_clip: mat4x4f,
    eye: vec3f,
    time: f32,
    right: vec3f,
    fog: f32,
    up: vec3f,
    ambient: f32,
    forward: vec3f,
    stars: f32,
    // Half the width and height of the view at a distance of 1.
    slopes: vec2f,
    size: vec2f,
    to_sun: vec3f,
    cascade_count: u32,
    sunlight: vec3f,
    shadow_taps: u32,
    zenith: vec3f,
    atlas_side: f32,
    horizon: vec3f,
    occlusion: f32,
    ground: vec3f,
    haze_samples: u32,
    slicing: vec2f,
    lamp_count: u32,
    sun_beam: f32,
    // The lamps whose beams show, then −1.
    beams: vec4i,
    exposure: f32,
    bloom: f32,
    vignette: f32,
    filmic: u32,
    overlay: vec4f,
    cascades: array<Cascade, 4>,
}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var lamps: texture_2d<f32>;
@group(0) @binding(2) var clusters: texture_2d<u32>;
@group(0) @binding(3) var shadow_atlas: texture_depth_2d;
@group(0) @binding(4) var shadow_sampler: sampler_comparison;
@group(0) @binding(5) var distances: texture_2d<u32>;
@group(0) @binding(6) var haze: texture_2d<f32>;
@group(0) @binding(7) var smooth_sampler: sampler;

const SKY_DISTANCE = 1e5;

// How far along the view the opaque surface at a pixel is.
fn distance_at(pixel: vec2f) -> f32 {
    let bits = textureLoad(distances, vec2i(clamp(pixel, vec2f(0.0), frame.size - 1.0)), 0).x;
    return select(bitcast<f32>(bits), SKY_DISTANCE, bits == 0u);
}

// From the eye through a point of the picture, with a length of 1 along the view.
fn ray_through(uv: vec2f) -> vec3f {
    let across = (uv * 2.0 - 1.0) * frame.slopes;
    return frame.forward + frame.right * across.x - frame.up * across.y;
}

fn has_beams() -> bool {
    return frame.sun_beam > 0.0 || frame.beams.x >= 0;
}

// The share of a surface's light that gets through the fog.
fn clearness(position: vec3f) -> f32 {
    let thickness = frame.fog * distance(position, frame.eye);
    return exp(-thickness * thickness);
}
