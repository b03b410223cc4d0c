// Colour conversions and cheap randomness, for every pass.

const PI = 3.14159265;
const TAU = 6.28318531;

fn to_linear(srgb: vec3f) -> vec3f {
    return select(pow((srgb + 0.055) / 1.055, vec3f(2.4)), srgb / 12.92, srgb <= vec3f(0.04045));
}

fn to_srgb(light: vec3f) -> vec3f {
    return select(1.055 * pow(light, vec3f(1.0 / 2.4)) - 0.055, light * 12.92, light <= vec3f(0.0031308));
}

fn luminance(light: vec3f) -> f32 {
    return dot(light, vec3f(0.2126, 0.7152, 0.0722));
}

// Four numbers from 0 to 1 that depend only on the key. Integers give the same ones on every GPU.
fn random(key: vec3u) -> vec4f {
    var bits = vec4u(key, key.x ^ key.z) * 1664525u + 1013904223u;
    bits += bits.yzwx * bits.wxyz;
    bits ^= bits >> vec4u(16u);
    bits += bits.zwxy * bits.yzwx + 747796405u;
    bits ^= bits >> vec4u(15u);
    bits *= 2891336453u;
    return vec4f(bits >> vec4u(8u)) / 16777216.0;
}

// A pixel's rank from 0 to 1 in a 4 × 4 pattern whose neighbours differ as much as they can.
fn ordered(pixel: vec2f) -> f32 {
    let at = vec2u(pixel);
    let mixed = at.x ^ at.y;
    return (f32((mixed & 1u) * 8u + (at.y & 1u) * 4u + (mixed & 2u) + (at.y & 2u) / 2u) + 0.5) / 16.0;
}

// Less than one step of an 8-bit colour. Added before rounding, it hides the bands in a dark gradient.
fn dither(pixel: vec2f) -> f32 {
    return (ordered(pixel) - 0.5) / 255.0;
}
