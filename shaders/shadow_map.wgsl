// Depth alone, as a light sees it.

@group(0) @binding(0) var<uniform> to_clip: mat4x4f;

@vertex
fn vertex(
    @location(0) position: vec3f,
    @location(3) row_x: vec4f,
    @location(4) row_y: vec4f,
    @location(5) row_z: vec4f,
) -> @builtin(position) vec4f {
    return to_clip * vec4f(vec4f(position, 1.0) * mat3x4f(row_x, row_y, row_z), 1.0);
}

// Covers the viewport at the far plane.
@vertex
fn clear(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(vec2f(vec2u(index & 1u, index >> 1u)) * 4.0 - 1.0, 1.0, 1.0);
}
