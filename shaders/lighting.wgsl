// Light arriving at a point: from the sky, and from the lamps of its cluster.

const CLUSTERS = vec3u(24u, 14u, 16u);
const TABLE_WIDTH = 1024u;
const LENGTH_BITS = 11u;

// The sky's colour one way. `blur` runs from 0, as a mirror shows it, to 1, as it lights chalk.
fn sky_color(direction: vec3f, blur: f32) -> vec3f {
    let height = abs(direction.y);
    let pole = select(frame.ground, frame.zenith, direction.y > 0.0);
    let band = 1.0 - height;
    let sharp = mix(pole, frame.horizon, band * band * band * band);
    let wide = mix(mix(frame.ground, frame.zenith, direction.y * 0.5 + 0.5), frame.horizon, 0.35);
    return mix(sharp, wide, blur);
}

fn table_at(index: u32) -> u32 {
    return textureLoad(clusters, vec2u(index % TABLE_WIDTH, index / TABLE_WIDTH), 0).x;
}

// Where the list of lamps for a point starts and ends in the table. `uv` is its place in the picture.
fn lamps_near(uv: vec2f, depth: f32) -> vec2u {
    // Particles call this from their vertex stage. There, on a branch that depends on a uniform alone, Mesa 22's
    // software Vulkan compiles the shader anew for every draw and never frees it. The `|` keeps the two tests one branch.
    if (frame.lamp_count == 0u) | (depth < 0.0) {
        return vec2u(0u);
    }
    let slice = log(max(depth, 1e-3)) * frame.slicing.x + frame.slicing.y;
    let cell = min(vec3u(max(vec3f(vec2f(uv.x, 1.0 - uv.y) * vec2f(CLUSTERS.xy), slice), vec3f(0.0))), CLUSTERS - 1u);
    let packed = table_at((cell.z * CLUSTERS.y + cell.y) * CLUSTERS.x + cell.x);
    let start = packed >> LENGTH_BITS;
    return vec2u(start, start + (packed & ((1u << LENGTH_BITS) - 1u)));
}

struct Arriving {
    to_light: vec3f,
    light: vec3f,
}

// One lamp's light at a point, after range, cone and shadow. A point in the air has a normal of zero.
// `core` is the lamp's squared radius, inside which it gets no brighter.
fn from_lamp(lamp: u32, position: vec3f, normal: vec3f, taps: u32, core: f32) -> Arriving {
    let place = textureLoad(lamps, vec2u(0u, lamp), 0);
    let offset = position - place.xyz;
    let squared = dot(offset, offset);
    let to_light = -offset * inverseSqrt(max(squared, 1e-8));
    // The inverse square, brought smoothly to nothing at the lamp's range.
    let reach = squared / (place.w * place.w);
    if reach >= 1.0 || dot(normal, to_light) < 0.0 {
        return Arriving(to_light, vec3f(0.0));
    }
    let window = 1.0 - reach * reach;
    var strength = window * window / (squared + core);

    let color = textureLoad(lamps, vec2u(1u, lamp), 0);
    if color.w > 0.0 {
        let aim = textureLoad(lamps, vec2u(2u, lamp), 0);
        // The cosine of the cone's edge, how fast it brightens inwards, the shadow block, and the beam.
        let cone = textureLoad(lamps, vec2u(3u, lamp), 0);
        strength *= smoothstep(0.0, 1.0, (dot(-to_light, aim.xyz) - cone.x) * cone.y);
        if cone.z >= 0.0 && strength > 0.0 {
            strength *= lamp_shadow(offset, normal, place.w, aim.xyz, aim.w, u32(cone.z), taps);
        }
    }
    return Arriving(to_light, color.rgb * strength);
}
