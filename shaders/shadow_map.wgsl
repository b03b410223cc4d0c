// Depth alone, as a light sees it.

@group(0) @binding(0) var<uniform> to_clip: mat4x4f;

@vertex
fn vertex(in: Vertex) -> @builtin(position) vec4f {
    return to_clip * vec4f(vec4f(in.position, 1.0) * entity_rows(in), 1.0);
}

// Covers the viewport at the far plane.
@vertex
fn clear(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(vec2f(vec2u(index & 1u, index >> 1u)) * 4.0 - 1.0, 1.0, 1.0);
}
