// Finding the entity that a vertex belongs to.
//
// Starting an instance has a cost of its own, which outweighs a small mesh. So many entities with such a mesh are drawn
// in bundles: each instance is 32 copies of the mesh, and each vertex knows which copy it is in. Entities therefore
// come from a texture, and not as vertex attributes.

const BUNDLE = 32u;
const INSTANCES_ACROSS = 512u;

@group(1) @binding(0) var instances: texture_2d<u32>;

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3f,
    // W is the number of the copy, or −1 outside a bundle.
    @location(1) normal: vec4i,
    @location(2) uv: vec2f,
}

// Texels 0 to 2 are the rows of the entity's matrix, and 3 is its finish.
fn entity_texel(in: Vertex, texel: u32) -> vec4u {
    let entity = select(in.instance * BUNDLE + u32(in.normal.w), in.instance, in.normal.w < 0);
    return textureLoad(instances, vec2u(entity % INSTANCES_ACROSS * 4u + texel, entity / INSTANCES_ACROSS), 0);
}

fn entity_rows(in: Vertex) -> mat3x4f {
    return mat3x4f(
        bitcast<vec4f>(entity_texel(in, 0u)),
        bitcast<vec4f>(entity_texel(in, 1u)),
        bitcast<vec4f>(entity_texel(in, 2u)),
    );
}
