// Ambient occlusion and light beams, together at half size, from the distances alone.
//
// Both take few samples, shifted by each pixel's place in a 4 × 4 pattern. The blur then averages exactly those 16
// pixels, so the pattern cancels and every pixel has had 16 times the samples.

@group(1) @binding(0) var raw_haze: texture_2d<f32>;

// Metres around a point in which other surfaces darken it.
const OCCLUSION_REACH = 0.55;
// The share of light that a metre of air turns towards the eye, for a beam of 1.
const DUST = 0.012;
const SUN_BEAM_REACH = 20.0;
const GOLDEN_ANGLE = 2.39996;

// The surface at a full-size pixel, relative to the eye.
fn surface_at(pixel: vec2f) -> vec3f {
    let center = floor(pixel) + 0.5;
    return ray_through(center / frame.size) * distance_at(center);
}

// The step to the next pixel, from whichever side is more likely the same surface.
fn slope_at(pixel: vec2f, here: vec3f, step: vec2f) -> vec3f {
    let ahead = surface_at(pixel + step) - here;
    let behind = here - surface_at(pixel - step);
    let at_edge = any(pixel + step >= frame.size);
    let ahead_is_nearer = abs(dot(ahead, frame.forward)) < abs(dot(behind, frame.forward));
    return select(behind, ahead, !at_edge && (ahead_is_nearer || any(pixel < step)));
}

// Samples a spiral around the pixel. Each surface found near by and above this one's plane hides some sky.
fn openness(pixel: vec2f, shift: f32) -> f32 {
    let here = surface_at(pixel);
    let normal = normalize(cross(slope_at(pixel, here, vec2f(0.0, 1.0)), slope_at(pixel, here, vec2f(1.0, 0.0))));
    let radius = min(OCCLUSION_REACH / (2.0 * frame.slopes.y * distance_at(pixel)), 0.12) * frame.size.y;
    var hidden = 0.0;
    for (var index = 0u; index < frame.haze_samples; index++) {
        let angle = f32(index) * GOLDEN_ANGLE + shift * TAU;
        let away = 1.5 + radius * (f32(index) + fract(shift * 4.0)) / f32(frame.haze_samples);
        let there = pixel + vec2f(cos(angle), sin(angle)) * away;
        let between = surface_at(there) - here;
        let gap = length(between);
        let is_on_screen = all(there > vec2f(0.0)) && all(there < frame.size);
        hidden += f32(is_on_screen) * saturate(dot(between, normal) / gap - 0.1) * saturate(2.0 - 1.4 * gap / OCCLUSION_REACH);
    }
    return exp(-3.2 * frame.occlusion * hidden / f32(frame.haze_samples));
}

// Walks the part of the view ray that lies within the lamp's reach, and adds up the light in the air.
fn beam(lamp: u32, direction: vec3f, limit: f32, shift: f32) -> vec3f {
    let place = textureLoad(lamps, vec2u(0u, lamp), 0);
    let to_lamp = place.xyz - frame.eye;
    let nearest = dot(to_lamp, direction);
    let miss_squared = dot(to_lamp, to_lamp) - nearest * nearest;
    let half_chord = sqrt(max(place.w * place.w - miss_squared, 0.0));
    let start = max(nearest - half_chord, 0.0);
    let end = min(nearest + half_chord, limit);
    if end <= start {
        return vec3f(0.0);
    }
    // Equal steps of the angle seen from the lamp put most samples where the light is strongest.
    let miss = sqrt(max(miss_squared, 0.0) + 1.0);
    let first = atan((start - nearest) / miss);
    let turn = (atan((end - nearest) / miss) - first) / f32(frame.haze_samples);
    var light = vec3f(0.0);
    for (var index = 0u; index < frame.haze_samples; index++) {
        let along = miss * tan(first + turn * (f32(index) + shift));
        let stretch = turn * (miss + along * along / miss);
        light += from_lamp(lamp, frame.eye + direction * (nearest + along), vec3f(0.0), 1u, 1.0).light * stretch;
    }
    return light * DUST * textureLoad(lamps, vec2u(3u, lamp), 0).w;
}

fn sun_beam(direction: vec3f, limit: f32, shift: f32) -> vec3f {
    let stretch = limit / f32(frame.haze_samples);
    var lit = 0.0;
    for (var index = 0u; index < frame.haze_samples; index++) {
        lit += sun_shadow(frame.eye + direction * stretch * (f32(index) + shift), vec3f(0.0), 1u);
    }
    return frame.sunlight * lit * stretch * DUST * frame.sun_beam;
}

@fragment
fn fragment(in: Screen) -> @location(0) vec4f {
    let pixel = floor(in.position.xy) * 2.0 + 0.5;
    let shift = ordered(in.position.xy);
    let depth = distance_at(pixel);
    var result = vec4f(0.0, 0.0, 0.0, 1.0);
    if frame.occlusion > 0.0 && depth < SKY_DISTANCE {
        result.a = openness(pixel, shift);
    }
    let ray = ray_through(in.uv);
    for (var index = 0u; index < 4u && frame.beams[index] >= 0; index++) {
        result += vec4f(beam(u32(frame.beams[index]), normalize(ray), depth * length(ray), shift), 0.0);
    }
    if frame.sun_beam > 0.0 {
        result += vec4f(sun_beam(normalize(ray), min(depth * length(ray), SUN_BEAM_REACH), shift), 0.0);
    }
    return result;
}

// Neighbours at another depth belong to another surface, and count for little.
@fragment
fn blur(in: Screen) -> @location(0) vec4f {
    let depth = distance_at(floor(in.position.xy) * 2.0);
    var sum = vec4f(0.0);
    var total = 0.0;
    for (var index = 0u; index < 16u; index++) {
        let near = floor(in.position.xy) + vec2f(vec2u(index % 4u, index / 4u)) - 1.0;
        let at = clamp(near, vec2f(0.0), vec2f(textureDimensions(raw_haze)) - 1.0);
        let weight = saturate(2.0 - 25.0 * abs(distance_at(at * 2.0) - depth) / depth) + 0.01;
        sum += textureLoad(raw_haze, vec2i(at), 0) * weight;
        total += weight;
    }
    return sum / total;
}
