// Debug lines: unlit, and pulled a little towards the eye so that one lying on a surface shows.

struct End {
    @builtin(position) clip: vec4f,
    @location(0) color: vec4f,
}

@vertex
fn vertex(@location(0) position: vec3f, @location(1) color: vec4f) -> End {
    let light = to_linear(color.rgb) * 1.5 / frame.exposure;
    return End(frame.to_clip * vec4f(mix(position, frame.eye, 0.005), 1.0), vec4f(light, 1.0) * color.a);
}

@fragment
fn fragment(in: End) -> @location(0) vec4f {
    return in.color;
}
