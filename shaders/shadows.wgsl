// Reading the shadow atlas.
//
// A fixed depth bias gives either acne or a gap under things. Instead the point is moved out along its normal by about
// the filter's width in texels, most where the light grazes. A box filter of comparisons then softens the edge.
//
// The loops here test at the bottom. Where pixels run in lockstep, a test at the top costs one more idle round.

const FACE_SLOPE = 1.04;
const LAMP_NEAR = 0.05;

// The weights, along X and Y, of a texel under a box that is `taps` wide and starts `lead` into texel 0.
fn box_weights(texel: vec2f, lead: vec2f, taps: f32) -> vec2f {
    return saturate(min(texel + 1.0 - lead, taps + lead - texel));
}

// `across` runs from −1 to 1 over the tile, with Y up. `corner` and `size` are in texels. One bilinear comparison, placed
// between four texels by their weights, reads all four: so a box of 3 × 3 takes four comparisons and not nine.
fn filtered(across: vec2f, depth: f32, corner: vec2f, size: vec2f, taps: u32) -> f32 {
    let width = f32(taps);
    let reach = vec2f(width / 2.0);
    let start = corner + clamp((across * vec2f(0.5, -0.5) + 0.5) * size, reach, size - reach) - reach;
    let lead = fract(start);
    var lit = 0.0;
    var texel = vec2f(0.0);
    loop {
        let second = box_weights(texel + 1.0, lead, width);
        let both = box_weights(texel, lead, width) + second;
        let at = floor(start) + texel + 0.5 + second / max(both, vec2f(1e-6));
        lit += both.x * both.y * textureSampleCompareLevel(shadow_atlas, shadow_sampler, at / frame.atlas_side, depth);
        continuing {
            texel = select(vec2f(0.0, texel.y + 2.0), vec2f(texel.x + 2.0, texel.y), texel.x + 2.0 <= width);
            break if texel.y > width;
        }
    }
    return lit / (width * width);
}

// How many texels to move out along the normal. `facing` is the cosine between it and the way that the map looks.
fn normal_offset(normal: vec3f, facing: f32, taps: u32) -> vec3f {
    return normal * (0.3 + 0.7 * f32(taps) * sqrt(max(1.0 - facing * facing, 0.0)));
}

// 1 in sunlight and 0 in shadow. Each cascade fades into the next at its edge, and the last into light.
fn sun_shadow(position: vec3f, normal: vec3f, taps: u32) -> f32 {
    // No point is that high. `lamps_near` says why there is a second test.
    if (frame.cascade_count == 0u) | (position.y > 1e30) {
        return 1.0;
    }
    let offset = normal_offset(normal, dot(normal, frame.to_sun), taps);
    var lit = 0.0;
    var left = 1.0;
    var index = 0u;
    loop {
        let cascade = frame.cascades[index];
        let seen = (cascade.to_clip * vec4f(position + offset * cascade.texel_metres, 1.0)).xyz;
        let share = left * saturate((0.98 - max(abs(seen.x), abs(seen.y))) * 14.0) * f32(seen.z < 1.0);
        if share > 0.0 {
            let corner = cascade.corner * frame.atlas_side;
            lit += share * filtered(seen.xy, seen.z, corner, vec2f(cascade.side * frame.atlas_side), taps);
            left -= share;
        }
        continuing {
            index++;
            break if index == frame.cascade_count || left <= 0.0;
        }
    }
    return lit + left;
}

// The same for a lamp. A spot has a `slope`; a bulb has none, and uses the face that the point lies behind.
fn lamp_shadow(from_lamp: vec3f, normal: vec3f, range: f32, direction: vec3f, slope: f32, block: u32, taps: u32) -> f32 {
    let side = frame.atlas_side / 4.0;
    let is_spot = slope > 0.0;
    let size = select(floor(side / vec2f(3.0, 2.0)), vec2f(side), is_spot);
    let half_width = select(FACE_SLOPE, slope, is_spot);
    let away = length(from_lamp);
    // A bulb's offset mustn't jump from face to face, so it allows for any face that could hold this point.
    let facing = select(0.7 * dot(normal, from_lamp) / away, dot(normal, direction), is_spot);
    let moved = from_lamp + normal_offset(normal, facing, taps) * (2.0 * half_width * away / size.x);

    var corner = vec2f(vec2u(block % 4u, block / 4u)) * side;
    var forward = direction;
    if !is_spot {
        let far = abs(moved);
        let axis = select(select(2u, 1u, far.y > far.z), 0u, far.x > max(far.y, far.z));
        forward = select(vec3f(0.0), sign(moved), vec3u(axis) == vec3u(0u, 1u, 2u));
        corner += vec2f(f32(axis), f32(forward.x + forward.y + forward.z < 0.0)) * size;
    }
    let right = normalize(cross(forward, select(vec3f(1.0, 0.0, 0.0), vec3f(0.0, 1.0, 0.0), abs(forward.y) < 0.9)));
    let ahead = max(dot(moved, forward), LAMP_NEAR);
    let across = vec2f(dot(moved, right), dot(moved, cross(right, forward))) / (ahead * half_width);
    return filtered(across, range * (ahead - LAMP_NEAR) / (ahead * (range - LAMP_NEAR)), corner, size, taps);
}
