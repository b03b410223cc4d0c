// 2D: each instance is a quad around one shape or glyph.
//
// A shape's pixels work out their signed distance to its outline. Fading over one device pixel of that distance gives
// a smooth edge at any scale; a band of it is a stroke; fading over many is a soft shadow. Colours stay in sRGB and
// leave premultiplied.

struct Window {
    pixels: vec2f,
    scale: f32,
    unused: f32,
}

@group(0) @binding(0) var<uniform> window: Window;
@group(0) @binding(1) var atlas: texture_2d<f32>;
@group(0) @binding(2) var atlas_sampler: sampler;

const BOX = 0u;
const ARC = 1u;
const STAR = 2u;
const TRIANGLE = 3u;
const GLYPH = 4u;
const EMOJI = 5u;

struct Quad {
    // Centre, then half the size.
    @location(0) place: vec4f,
    // Corner radius, stroke width, blur, angle.
    @location(1) outline: vec4f,
    @location(2) detail: vec4f,
    @location(3) ramp: vec4f,
    @location(4) clip: vec4f,
    @location(5) first: vec4f,
    @location(6) second: vec4f,
    @location(7) kind: u32,
    @location(8) zoom: f32,
}

struct Pixel {
    @builtin(position) position: vec4f,
    // From the shape's centre, along its own axes.
    @location(0) local: vec2f,
    // Half the size, and the width of a device pixel.
    @location(1) @interpolate(flat) measures: vec3f,
    @location(2) @interpolate(flat) outline: vec4f,
    @location(3) @interpolate(flat) detail: vec4f,
    @location(4) @interpolate(flat) ramp: vec4f,
    @location(5) @interpolate(flat) clip: vec4f,
    @location(6) @interpolate(flat) first: vec4f,
    @location(7) @interpolate(flat) second: vec4f,
    @location(8) @interpolate(flat) kind: u32,
}

fn to_clip(logical: vec2f) -> vec4f {
    return vec4f((logical * window.scale / window.pixels * 2.0 - 1.0) * vec2f(1.0, -1.0), 0.0, 1.0);
}

fn is_within(pixel: vec2f, clip: vec4f) -> bool {
    return all(pixel >= clip.xy * window.scale) && all(pixel <= clip.zw * window.scale);
}

fn premultiplied(color: vec4f) -> vec4f {
    return vec4f(color.rgb * color.a, color.a);
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad) -> Pixel {
    let pixel = 1.0 / (window.scale * max(quad.zoom, 0.001));
    let margin = select(quad.outline.z + pixel, 0.0, quad.kind >= GLYPH);
    let local = (vec2f(vec2u(index & 1u, index >> 1u)) * 2.0 - 1.0) * (quad.place.zw + margin);
    let turn = vec2f(cos(quad.outline.w), sin(quad.outline.w));
    let turned = local.x * turn + local.y * vec2f(-turn.y, turn.x);
    return Pixel(
        to_clip(quad.place.xy + turned * quad.zoom),
        local,
        vec3f(quad.place.zw, pixel),
        quad.outline,
        quad.detail,
        quad.ramp,
        quad.clip,
        premultiplied(quad.first),
        premultiplied(quad.second),
        quad.kind,
    );
}

fn box_distance(at: vec2f, half: vec2f, radius: f32) -> f32 {
    let beyond = abs(at) - half + radius;
    return length(max(beyond, vec2f(0.0))) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

// To the nearest point of the arc's middle line, which runs `sweep` each way from the X axis.
fn arc_distance(at: vec2f, radius: f32, half_width: f32, sweep: f32) -> f32 {
    let angle = clamp(atan2(at.y, at.x), -sweep, sweep);
    return distance(at, radius * vec2f(cos(angle), sin(angle))) - half_width;
}

// Folds the plane into the wedge between one tip and the next waist, where the outline is one segment.
fn star_distance(at: vec2f, radius: f32, wedge: f32, waist: f32) -> f32 {
    let angle = abs((atan2(abs(at.x), -at.y) + wedge) % (2.0 * wedge) - wedge);
    let from_tip = length(at) * vec2f(cos(angle), sin(angle)) - vec2f(radius, 0.0);
    let edge = radius * (waist * vec2f(cos(wedge), sin(wedge)) - vec2f(1.0, 0.0));
    let off_edge = from_tip - edge * saturate(dot(from_tip, edge) / dot(edge, edge));
    return length(off_edge) * sign(from_tip.x * edge.y - from_tip.y * edge.x);
}

// The distance to the side from `a` to `b`, and which side of it the point is on.
fn side_distance(at: vec2f, a: vec2f, b: vec2f) -> vec2f {
    let side = b - a;
    let off = at - a;
    return vec2f(length(off - side * saturate(dot(off, side) / dot(side, side))), side.x * off.y - side.y * off.x);
}

// The corners sum to zero. A point is inside if it is on the same side of all three sides.
fn triangle_distance(at: vec2f, a: vec2f, b: vec2f) -> f32 {
    let sides = mat3x2f(side_distance(at, a, b), side_distance(at, b, -a - b), side_distance(at, -a - b, a));
    let least = min(sides[0], min(sides[1], sides[2]));
    let is_inside = least.y > 0.0 || max(sides[0].y, max(sides[1].y, sides[2].y)) < 0.0;
    return select(least.x, -least.x, is_inside);
}

fn coverage(in: Pixel) -> f32 {
    let half = in.measures.xy;
    let pixel = in.measures.z;
    let radius = in.outline.x;
    var outside: f32;
    if in.kind == BOX {
        outside = box_distance(in.local, half, radius);
    } else if in.kind == ARC {
        outside = arc_distance(in.local, in.detail.x, in.detail.y, in.detail.z);
    } else if in.kind == TRIANGLE {
        outside = triangle_distance(in.local, in.detail.xy, in.detail.zw) - radius;
    } else {
        outside = star_distance(in.local, half.x - radius, in.detail.x, in.detail.y) - radius;
    }

    let blur = in.outline.z;
    if blur > 0.0 {
        let ramp = saturate(0.5 - outside / (2.0 * blur));
        let soft = ramp * ramp * ramp * (ramp * (ramp * 6.0 - 15.0) + 10.0);
        let hole = saturate(0.5 - box_distance(in.local + in.detail.xy, half, radius) / pixel);
        return soft * (1.0 - select(0.0, hole * in.detail.z, in.kind == BOX));
    }
    let stroke = in.outline.y;
    return saturate(0.5 - outside / pixel) - select(0.0, saturate(0.5 - (outside + stroke) / pixel), stroke > 0.0);
}

@fragment
fn fragment(in: Pixel) -> @location(0) vec4f {
    var color: vec4f;
    if in.kind >= GLYPH {
        let texel = mix(in.detail.xy, in.detail.zw, in.local / in.measures.xy * 0.5 + 0.5);
        let ink = textureSampleLevel(atlas, atlas_sampler, texel / vec2f(textureDimensions(atlas)), 0.0);
        color = ink * select(in.first, in.first.aaaa, in.kind == EMOJI);
    } else {
        var along = saturate(dot(in.local, in.ramp.xy) + 0.5);
        if in.ramp.z > 0.0 {
            along = smoothstep(0.0, 1.0, distance(in.local, in.ramp.xy) * in.ramp.z);
        }
        let grain = select(0.0, dither(in.position.xy), any(in.first != in.second));
        color = (mix(in.first, in.second, along) + vec4f(vec3f(grain), 0.0)) * coverage(in);
    }
    return select(vec4f(0.0), color, is_within(in.position.xy, in.clip));
}

struct Speck {
    @builtin(position) position: vec4f,
    @location(0) corner: vec2f,
    @location(1) color: vec4f,
}

@vertex
fn particle_vertex(@builtin(vertex_index) index: u32) -> Speck {
    let particle = particle_at(index / 3u, true);
    let flip = vec2f(1.0, -1.0);
    let corner = corner_of(index);
    let at = particle.origin.xy + (particle.offset.xy + spread_out(corner, particle, particle.velocity.xy)) * flip;
    let placed = spray.placement.xy + at * spray.placement.z;
    return Speck(to_clip(placed), corner, particle.color * vec4f(1.0, 1.0, 1.0, spray.placement.w));
}

@fragment
fn particle_fragment(in: Speck) -> @location(0) vec4f {
    let opacity = in.color.a * speck_coverage(in.corner) * f32(is_within(in.position.xy, spray.clip));
    return speck_color(in.color.rgb, opacity);
}
