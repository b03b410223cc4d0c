// Meshes, shaded as matte paint under a glossy coat: Lambert's diffuse and a GGX highlight, with roughness and
// metalness as in glTF. Light is scaled so that 1 on white paint comes out as 1.

@group(2) @binding(0) var texture_sampler: sampler;
@group(2) @binding(1) var color_texture: texture_2d<f32>;
@group(2) @binding(2) var normal_texture: texture_2d<f32>;
@group(2) @binding(3) var emissive_texture: texture_2d<f32>;
@group(2) @binding(4) var roughness_texture: texture_2d<f32>;

// Where a material shader is being asked about.
struct Point {
    position: vec3f,
    normal: vec3f,
    uv: vec2f,
    to_eye: vec3f,
    time: f32,
}

// What it answers. Colours are linear.
struct Surface {
    color: vec3f,
    opacity: f32,
    normal: vec3f,
    roughness: f32,
    metallic: f32,
    emissive: vec3f,
}

struct Pixel {
    // Invariant, so that the depth pass and this one agree to the bit.
    @builtin(position) @invariant clip: vec4f,
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) uv: vec2f,
    @location(3) @interpolate(flat) color: vec4f,
    @location(4) @interpolate(flat) emissive: vec3f,
    @location(5) @interpolate(flat) finish: vec2f,
}

fn bytes_of(word: u32) -> vec4f {
    return vec4f((vec4u(word) >> vec4u(0u, 8u, 16u, 24u)) & vec4u(255u)) / 255.0;
}

@vertex
fn vertex(in: Vertex) -> Pixel {
    let place = entity_rows(in);
    let position = vec4f(in.position, 1.0) * place;
    // Dividing by each axis's squared scale keeps a normal upright on a stretched surface.
    let rows = mat3x3f(place[0].xyz, place[1].xyz, place[2].xyz);
    let squared = max(rows[0] * rows[0] + rows[1] * rows[1] + rows[2] * rows[2], vec3f(1e-12));
    // The colour, the emissive colour and its glow, and two tilings whose last bytes are roughness and metalness.
    let finish = entity_texel(in, 3u);
    let color = bytes_of(finish.x);
    let emissive = bytes_of(finish.y);
    return Pixel(
        frame.to_clip * vec4f(position, 1.0),
        position,
        normalize((vec3f(in.normal.xyz) / 32767.0 / squared) * rows),
        in.uv * bitcast<vec2f>(finish.zw & vec2u(0xffffff00u)),
        vec4f(to_linear(color.rgb), color.a),
        to_linear(emissive.rgb) * emissive.a * emissive.a * 64.0,
        vec2f(finish.zw & vec2u(255u)) / 255.0,
    );
}

fn untextured(in: Pixel) -> Surface {
    return Surface(in.color.rgb, in.color.a, normalize(in.normal), in.finish.x, in.finish.y, in.emissive);
}

fn textured(in: Pixel) -> Surface {
    var surface = untextured(in);
    let texel = textureSample(color_texture, texture_sampler, in.uv);
    let finish = textureSample(roughness_texture, texture_sampler, in.uv);
    surface.color *= texel.rgb;
    surface.opacity *= texel.a;
    surface.roughness *= finish.g;
    surface.metallic *= finish.b;
    surface.emissive *= textureSample(emissive_texture, texture_sampler, in.uv).rgb;

    // Meshes carry no tangents: how position and UV change from pixel to pixel says which way U and V run.
    let bump = (textureSample(normal_texture, texture_sampler, in.uv).xyz * 255.0 - 128.0) / 127.0;
    let normal = surface.normal;
    let along_x = dpdx(in.position);
    let along_y = dpdy(in.position);
    let facing = sign(dot(cross(along_x, along_y), normal));
    let dual_x = cross(along_y, normal) * facing;
    let dual_y = cross(normal, along_x) * facing;
    let u_axis = dual_x * dpdx(in.uv.x) + dual_y * dpdy(in.uv.x);
    let v_axis = dual_x * dpdx(in.uv.y) + dual_y * dpdy(in.uv.y);
    let unit = inverseSqrt(max(vec2f(dot(u_axis, u_axis), dot(v_axis, v_axis)), vec2f(1e-30)));
    surface.normal = normalize(u_axis * unit.x * bump.x - v_axis * unit.y * bump.y + normal * max(bump.z, 0.01));

    return paint(Point(in.position, normal, in.uv, normalize(frame.eye - in.position), frame.time), surface);
}

fn fifth_power(x: f32) -> f32 {
    return x * x * x * x * x;
}

// A surface, and what every light needs to know of it.
struct Coat {
    normal: vec3f,
    to_eye: vec3f,
    matte: vec3f,
    gloss: vec3f,
    roughness: f32,
}

fn coat_of(in: Pixel, surface: Surface) -> Coat {
    return Coat(
        surface.normal,
        normalize(frame.eye - in.position),
        surface.color * (1.0 - surface.metallic) * surface.opacity,
        mix(vec3f(0.04), surface.color, surface.metallic),
        clamp(surface.roughness, 0.07, 1.0),
    );
}

// What a surface sends to the eye of light that arrives from one way.
fn reflected(arriving: Arriving, coat: Coat) -> vec3f {
    let halfway = normalize(arriving.to_light + coat.to_eye);
    let lit = saturate(dot(coat.normal, arriving.to_light));
    let seen = max(dot(coat.normal, coat.to_eye), 1e-3);
    let aligned = saturate(dot(coat.normal, halfway));
    let width = coat.roughness * coat.roughness;
    let peak = width / (1.0 + aligned * aligned * (width * width - 1.0));
    let unmasked = 0.5 / mix(2.0 * lit * seen, lit + seen, width);
    let fresnel = mix(coat.gloss, vec3f(1.0), fifth_power(1.0 - saturate(dot(halfway, coat.to_eye))));
    return (coat.matte + fresnel * min(peak * peak * unmasked, 200.0)) * arriving.light * lit;
}

fn from_lamps(in: Pixel, coat: Coat) -> vec3f {
    let face = normalize(in.normal);
    let list = lamps_near(in.clip.xy / frame.size, dot(in.position - frame.eye, frame.forward));
    var light = vec3f(0.0);
    for (var index = list.x; index < list.y; index++) {
        light += reflected(from_lamp(table_at(index), in.position, face, frame.shadow_taps, 0.04), coat);
    }
    return light;
}

// Adds the sun and the sky to the lamps' light. Premultiplied, with fog. Glass hides less of what is behind it, but
// reflects as much as anything.
fn shade(in: Pixel, surface: Surface, coat: Coat, lamplight: vec3f, open: f32) -> vec4f {
    let face = normalize(in.normal);
    var direct = lamplight;
    if dot(face, frame.to_sun) > 0.0 {
        let sun = Arriving(frame.to_sun, frame.sunlight * sun_shadow(in.position, face, frame.shadow_taps));
        direct += reflected(sun, coat);
    }

    let glancing = fifth_power(1.0 - saturate(dot(coat.normal, coat.to_eye)));
    let polish = 1.0 - coat.roughness;
    let mirror = mix(coat.gloss, max(coat.gloss, vec3f(polish * polish)), glancing);
    let mirrored = sky_color(reflect(-coat.to_eye, coat.normal), coat.roughness);
    let ambient = coat.matte * sky_color(coat.normal, 1.0) + mirror * mirrored;

    // Lamps are dimmed in corners too. It isn't physics, but indoors there is little else to dim.
    let light = ambient * frame.ambient * open + direct * mix(open, 1.0, 0.5) + surface.emissive;
    let opacity = mix(surface.opacity, 1.0, mirror.g * glancing);
    return vec4f(mix(frame.horizon * opacity, light, clearness(in.position)), opacity);
}

fn shade_with_lamps(in: Pixel, surface: Surface, open: f32) -> vec4f {
    let coat = coat_of(in, surface);
    return shade(in, surface, coat, from_lamps(in, coat), open);
}

fn openness(in: Pixel) -> f32 {
    if frame.occlusion == 0.0 {
        return 1.0;
    }
    return textureSampleLevel(haze, smooth_sampler, in.clip.xy / frame.size, 0.0).a;
}

@fragment
fn sunlit(in: Pixel) -> @location(0) vec4f {
    let surface = untextured(in);
    return shade(in, surface, coat_of(in, surface), vec3f(0.0), openness(in));
}

@fragment
fn plain(in: Pixel) -> @location(0) vec4f {
    return shade_with_lamps(in, untextured(in), openness(in));
}

@fragment
fn fragment(in: Pixel) -> @location(0) vec4f {
    var surface = textured(in);
    surface.opacity = 1.0;
    return shade_with_lamps(in, surface, openness(in));
}

@fragment
fn glass(in: Pixel) -> @location(0) vec4f {
    return shade_with_lamps(in, textured(in), 1.0);
}

@fragment
fn depth_only(in: Pixel) -> @location(0) vec4u {
    return vec4u(bitcast<u32>(dot(in.position - frame.eye, frame.forward)));
}
