// Particles in the world. They face the camera, and fade as they near a surface so that no hard line shows.

struct Speck {
    @builtin(position) clip: vec4f,
    // The corner of the triangle, the distance along the view, and the particle's radius.
    @location(0) measures: vec4f,
    @location(1) color: vec4f,
}

// All the light at a point in the air, whichever way it comes from.
fn light_at(position: vec3f, clip: vec4f) -> vec3f {
    var light = sky_color(vec3f(0.0), 1.0) * frame.ambient + 0.5 * frame.sunlight * sun_shadow(position, vec3f(0.0), 1u);
    let list = lamps_near(clip.xy / clip.w * vec2f(0.5, -0.5) + 0.5, clip.w);
    for (var index = list.x; index < list.y; index++) {
        light += 0.5 * from_lamp(table_at(index), position, vec3f(0.0), 1u, 1.0).light;
    }
    return light;
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Speck {
    var particle = particle_at(index / 3u, false);
    let center = particle.origin + particle.offset;
    let clip = frame.to_clip * vec4f(center, 1.0);
    var color = vec4f(to_linear(particle.color.rgb), particle.color.a * clearness(center) * saturate(clip.w * 2.0 - 0.4));
    if spray.lit > 0.0 && particle.radius > 0.0 {
        color *= vec4f(light_at(center, clip), 1.0);
    }
    // One smaller than a pixel would flicker, so it is drawn larger and fainter.
    let shown = max(particle.radius, 2.4 * clip.w * frame.slopes.y / frame.size.y);
    color.a *= particle.radius * particle.radius / (shown * shown);
    particle.radius = shown * sign(particle.radius);

    let corner = corner_of(index);
    let across = spread_out(corner, particle, vec2f(dot(particle.velocity, frame.right), dot(particle.velocity, frame.up)));
    return Speck(clip + vec4f(across / frame.slopes, 0.0, 0.0), vec4f(corner, clip.w, shown), color);
}

@fragment
fn fragment(in: Speck) -> @location(0) vec4f {
    let clearance = saturate((distance_at(in.clip.xy) - in.measures.z) / in.measures.w);
    return speck_color(in.color.rgb, in.color.a * speck_coverage(in.measures.xy) * clearance);
}
