// The sky, drawn last among opaque things so that it is shaded only where it shows.

// One cell in many of a grid over the dome holds a star, somewhere off its centre.
fn stars(direction: vec3f) -> f32 {
    let at = direction.xz / (1.0 + abs(direction.y)) * 110.0 + 128.0;
    let star = random(vec3u(vec2u(at), 7u));
    let off = distance(fract(at), star.xy * 0.6 + 0.2);
    return f32(star.z > 0.96) * star.w * star.w * saturate(1.0 - off * 6.0) * saturate(direction.y * 4.0);
}

@fragment
fn fragment(in: Screen) -> @location(0) vec4f {
    let direction = normalize(ray_through(in.uv));
    let from_sun = 1.0 - dot(direction, frame.to_sun);
    let sun = 12.0 * (1.0 - smoothstep(0.0003, 0.0004, from_sun)) + 0.004 / (from_sun + 0.012);
    var light = sky_color(direction, 0.0) + frame.sunlight * sun * smoothstep(-0.05, 0.02, direction.y);
    if frame.stars > 0.0 {
        light += 2.0 * frame.stars * stars(direction);
    }
    // Fog lies low: the ray through it is longest at the horizon, and below it never ends.
    return vec4f(mix(frame.horizon, light, clearness(frame.eye + direction * 6.0 / max(direction.y, 1e-3))), 1.0);
}
