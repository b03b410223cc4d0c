// Plates of dark crust that drift on molten rock. Save this file while a debug build runs, and the picture changes.
//
// The pattern is cut from a solid block of cells, by position in the world, so it has no seam on any mesh.

const PLATES_PER_METRE = 2.0;
const CRACK_WIDTH = 0.16;
const RED_HEAT = vec3f(1.0, 0.06, 0.005);
const YELLOW_HEAT = vec3f(4.0, 1.0, 0.06);

struct Plate {
    // How far it is to the nearest crack, and which way the plate's middle lies.
    inset: f32,
    to_middle: vec3f,
}

// Each cell of a grid holds a wandering point. A crack runs wherever the nearest two are equally near.
fn plate_at(position: vec3f, time: f32) -> Plate {
    var nearest = vec2f(9.0);
    var to_middle = vec3f(0.0);
    for (var index = 0; index < 27; index++) {
        let cell = floor(position) + vec3f(vec3i(index % 3, index / 3 % 3, index / 9)) - 1.0;
        let offset = cell + 0.5 + 0.4 * sin(TAU * random(vec3u(cell + 4096.0)).xyz + 0.25 * time) - position;
        let away = length(offset);
        to_middle = select(to_middle, offset, away < nearest.x);
        nearest = vec2f(min(nearest.x, away), clamp(away, nearest.x, nearest.y));
    }
    return Plate(nearest.y - nearest.x, to_middle);
}

// The engine calls this for every pixel. `base` is what the `Material` alone would give.
fn paint(at: Point, base: Surface) -> Surface {
    let p = at.position * PLATES_PER_METRE;
    let ripple = sin(p.yzx * 4.3 + 1.5 * sin(p.zxy * 3.1));
    let grit = sin(p.zxy * 15.0 + 3.0 * sin(p.yzx * 9.0 + 3.0 * ripple) + 2.0 * sin(p * 11.0));
    let plate = plate_at(p + 0.06 * ripple + 0.008 * grit, at.time);

    // Waves of heat roll through the rock, and open the cracks as they pass.
    let wave = 0.5 + 0.5 * sin(p.x * 0.8 + p.y * 1.1 + 1.5 * sin(p.z * 0.7) - 0.8 * at.time);
    let heat = 1.0 - smoothstep(0.0, CRACK_WIDTH * (0.4 + wave), plate.inset);
    let afterglow = 0.2 * wave * exp(-7.0 * plate.inset);

    var surface = base;
    surface.emissive = RED_HEAT * (heat + afterglow) + YELLOW_HEAT * heat * heat * heat * heat * (0.2 + wave);
    surface.color *= 1.0 - heat;
    // Leaning the normal away from each plate's middle rounds its edges.
    let lean = 0.08 * grit - plate.to_middle * (1.0 - smoothstep(0.0, 0.5, plate.inset));
    surface.normal = normalize(at.normal + lean - at.normal * dot(lean, at.normal));
    return surface;
}
