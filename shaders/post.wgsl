// From light to pixels: bloom, tone mapping, the overlay and vignette, and anti-aliasing.

@group(1) @binding(0) var source: texture_2d<f32>;
@group(1) @binding(1) var bloom: texture_2d<f32>;

// The source, so many of its texels away.
fn near(uv: vec2f, texels: vec2f) -> vec3f {
    return textureSampleLevel(source, smooth_sampler, uv + texels / vec2f(textureDimensions(source)), 0.0).rgb;
}

// One of 4 × 4 taps that spread a tent over 8 × 8 texels: where it is, and its weight.
fn tent_tap(index: u32) -> vec3f {
    let texels = vec2f(vec2u(index % 4u, index / 4u)) * 2.0 - 3.0;
    let weights = 4.5 - abs(texels);
    return vec3f(texels * 0.9, weights.x * weights.y);
}

// Bloom's first level keeps only what is bright. Weighting down the brightest taps stops a one-pixel highlight from
// flashing as it moves.
@fragment
fn bright(in: Screen) -> @location(0) vec4f {
    var sum = vec4f(0.0);
    for (var index = 0u; index < 16u; index++) {
        let tap = tent_tap(index);
        let light = min(near(in.uv, tap.xy) * frame.exposure, vec3f(64.0));
        let peak = max(light.r, max(light.g, light.b));
        sum += vec4f(light * smoothstep(0.5, 2.5, peak), 1.0) * tap.z / (12.0 + peak);
    }
    return vec4f(sum.rgb / sum.a, 1.0);
}

@fragment
fn shrink(in: Screen) -> @location(0) vec4f {
    var sum = vec4f(0.0);
    for (var index = 0u; index < 16u; index++) {
        let tap = tent_tap(index);
        sum += vec4f(near(in.uv, tap.xy), 1.0) * tap.z;
    }
    return vec4f(sum.rgb / sum.a, 1.0);
}

// Enlarges along a cubic B-spline, which leaves no trace of the texels. Each bilinear tap stands for 2 × 2 of its
// weights. Alpha is how much the wider blur counts against the level that it is blended into.
@fragment
fn grow(in: Screen) -> @location(0) vec4f {
    let past = fract(in.uv * vec2f(textureDimensions(source)) - 0.5);
    let short = 1.0 - past;
    let outer = vec4f(short * short * short, past * past * past) / 6.0;
    let before = outer.xy + 2.0 / 3.0 - past * past + 3.0 * outer.zw;
    let low = -past - outer.xy / before;
    let high = short + outer.zw / (1.0 - before);
    let top = mix(near(in.uv, vec2f(high.x, low.y)), near(in.uv, low), before.x);
    let bottom = mix(near(in.uv, high), near(in.uv, vec2f(low.x, high.y)), before.x);
    return vec4f(mix(bottom, top, before.y), 0.5);
}

// An S-curve on each channel. Leaking a little of each into the others first lets a pure colour burn to white.
fn filmic(light: vec3f) -> vec3f {
    let leaked = mix(light, vec3f(luminance(light)), 0.05);
    let raised = pow(leaked, vec3f(1.4));
    return 1.02 * raised / (raised + 0.27);
}

@fragment
fn tone(in: Screen) -> @location(0) vec4f {
    var light = near(in.uv, vec2f(0.0));
    if has_beams() {
        light += textureSampleLevel(haze, smooth_sampler, in.uv, 0.0).rgb;
    }
    light *= frame.exposure;
    if frame.bloom > 0.0 {
        light += textureSampleLevel(bloom, smooth_sampler, in.uv, 0.0).rgb * 0.35 * frame.bloom;
    }
    light = clamp(light * (1.0 - frame.vignette * smoothstep(0.25, 0.8, distance(in.uv, vec2f(0.5)))), vec3f(0.0), vec3f(1e3));
    var mapped = light / (1.0 + light);
    if frame.filmic == 1u {
        mapped = filmic(light);
    }
    return vec4f(mix(to_srgb(saturate(mapped)), frame.overlay.rgb, frame.overlay.a) + dither(in.position.xy), 1.0);
}

fn brightness(uv: vec2f, texels: vec2f) -> f32 {
    return luminance(near(uv, texels));
}

// Follows an edge until it steps to the next row, and returns how far that is and the brightness there.
fn edge_end(uv: vec2f, start: vec2f, along: vec2f, level: f32, contrast: f32) -> vec2f {
    var end = vec2f(0.0);
    for (var stride = 1.0; stride < 5.0 && abs(end.y) < contrast * 0.25; stride *= 1.25) {
        end.x += floor(stride);
        end.y = brightness(uv, start + along * end.x) - level;
    }
    return end;
}

// Anti-aliasing in the manner of FXAA. A jagged edge is a staircase: find how far along its step this pixel is, and
// take that share of the pixel across the edge.
@fragment
fn smooth_edges(in: Screen) -> @location(0) vec4f {
    let color = near(in.uv, vec2f(0.0));
    let middle = luminance(color);
    let beside = vec2f(brightness(in.uv, vec2f(-1.0, 0.0)), brightness(in.uv, vec2f(1.0, 0.0))) - middle;
    let upright = vec2f(brightness(in.uv, vec2f(0.0, -1.0)), brightness(in.uv, vec2f(0.0, 1.0))) - middle;
    let steepest = max(abs(beside), abs(upright));
    let contrast = max(steepest.x, steepest.y);
    if contrast < 0.025 + 0.06 * middle {
        return vec4f(color, 1.0);
    }

    // Bilinear taps at the four corners show which way the edge runs, even on a step's last pixel.
    let corners = vec4f(
        brightness(in.uv, vec2f(-0.5, -0.5)),
        brightness(in.uv, vec2f(0.5, -0.5)),
        brightness(in.uv, vec2f(-0.5, 0.5)),
        brightness(in.uv, vec2f(0.5, 0.5)),
    );
    let down = abs(dot(corners, vec4f(-1.0, -1.0, 1.0, 1.0))) + abs(upright.x + upright.y);
    let is_level = down >= abs(dot(corners, vec4f(-1.0, 1.0, -1.0, 1.0))) + abs(beside.x + beside.y);
    let along = select(vec2f(0.0, 1.0), vec2f(1.0, 0.0), is_level);
    let sides = select(beside, upright, is_level);
    let is_after = abs(sides.y) > abs(sides.x);
    let across = along.yx * select(-1.0, 1.0, is_after);
    let jump = select(sides.x, sides.y, is_after);

    let back = edge_end(in.uv, across * 0.5, -along, middle + jump * 0.5, abs(jump));
    let ahead = edge_end(in.uv, across * 0.5, along, middle + jump * 0.5, abs(jump));
    let nearer = select(ahead, back, back.x < ahead.x);
    let on_step = select(0.0, 0.5 - (nearer.x - 0.5) / (back.x + ahead.x - 1.0), nearer.y * jump > 0.0);
    let is_speck = saturate(abs(dot(corners, vec4f(0.25)) - middle) / contrast * 1.5);
    return vec4f(near(in.uv, across * max(on_step, 0.4 * is_speck * is_speck)), 1.0);
}
