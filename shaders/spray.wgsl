// Particles as a formula, shared by 2D and 3D.
//
// Nothing is stored between frames. A particle's number says when it was born and seeds how it was thrown; the
// emitter's trail says where from; and motion under gravity and drag has a closed form. Each particle is one triangle
// around a unit circle, which is half the vertices of a quad.

const TRAIL = 32;
const STREAK = 1.0;
const FLAKE = 2.0;

struct Sample {
    // The emitter's position, and its flow.
    place: vec4f,
    rotation: vec4f,
}

struct Spray {
    count: f32,
    life: f32,
    time: f32,
    repeats: f32,
    stride: f32,
    phase: f32,
    lag: f32,
    seed: u32,
    speed: vec2f,
    spread: f32,
    drag: f32,
    gravity: vec3f,
    swirl: f32,
    area: vec3f,
    glow: f32,
    size: vec2f,
    speck: f32,
    lit: f32,
    young: vec4f,
    old: vec4f,
    placement: vec4f,
    clip: vec4f,
    trail: array<Sample, TRAIL>,
}

@group(1) @binding(0) var<uniform> spray: Spray;

struct Particle {
    origin: vec3f,
    offset: vec3f,
    velocity: vec3f,
    // 0 if it is not alive, which leaves its triangle without area.
    radius: f32,
    tumble: vec2f,
    color: vec4f,
}

fn emitter_before(seconds: f32) -> Sample {
    let back = seconds + spray.lag;
    let steps = select(1.0 + (back - spray.phase) / spray.stride, back / spray.phase, back < spray.phase);
    let index = clamp(i32(steps), 0, TRAIL - 2);
    let newer = spray.trail[index];
    let older = spray.trail[index + 1];
    let share = saturate(steps - f32(index));
    let same_way = select(-older.rotation, older.rotation, dot(newer.rotation, older.rotation) >= 0.0);
    return Sample(mix(newer.place, older.place, share), normalize(mix(newer.rotation, same_way, share)));
}

fn rotated(quaternion: vec4f, v: vec3f) -> vec3f {
    return v + 2.0 * cross(quaternion.xyz, cross(quaternion.xyz, v) + quaternion.w * v);
}

fn particle_at(number: u32, flat: bool) -> Particle {
    // A stream's particles take turns, and each is born again, differently, once a life.
    let since_first = spray.time - spray.repeats * spray.life * f32(number) / spray.count;
    let round = spray.repeats * floor(since_first / spray.life);
    let age = since_first - round * spray.life;
    let key = vec3u(number, u32(max(round, 0.0)), spray.seed * 3u);
    let launch = random(key);
    let start = random(key + vec3u(0u, 0u, 1u));
    let traits = random(key + vec3u(0u, 0u, 2u));
    let lived = age / (spray.life * mix(0.6, 1.0, launch.w));
    let emitter = emitter_before(age);

    let rise = mix(1.0, cos(spray.spread), launch.x);
    let around = vec2f(cos(launch.y * TAU), sin(launch.y * TAU)) * sqrt(max(1.0 - rise * rise, 0.0));
    let fan = (launch.x * 2.0 - 1.0) * spray.spread;
    let direction = select(vec3f(around.x, rise, around.y), vec3f(sin(fan), cos(fan), 0.0), flat);
    // On the screen Y is down, so a turn goes the other way.
    let rotation = emitter.rotation * select(vec4f(1.0), vec4f(1.0, 1.0, -1.0, 1.0), flat);
    let thrown = rotated(rotation, direction) * mix(spray.speed.x, spray.speed.y, launch.z);

    // Velocity decays towards the terminal one; position is its integral. Too little drag would lose precision.
    let drag = max(spray.drag, 0.02);
    let kept = exp(-drag * age);
    let terminal = spray.gravity / drag;
    let flown = terminal * age + (thrown - terminal) * (1.0 - kept) / drag;
    let wandered = spray.swirl * (sin(traits.xyz * TAU + age * (0.7 + start.yzx * 1.6)) - sin(traits.xyz * TAU)) * 0.5;

    let is_alive = since_first >= 0.0 && lived < 1.0 && start.w < emitter.place.w;
    let color = mix(spray.young, spray.old, select(lived, traits.x, spray.speck == FLAKE));
    let fade = smoothstep(0.0, 0.02 + 0.1 * spray.repeats, lived) * (1.0 - smoothstep(0.65, 1.0, lived));
    return Particle(
        emitter.place.xyz,
        rotated(rotation, (start.xyz - 0.5) * spray.area) + flown + wandered,
        terminal + (thrown - terminal) * kept,
        select(0.0, mix(spray.size.x, spray.size.y, lived) * mix(0.35, 0.65, traits.w), is_alive),
        traits.yz * TAU + age * (traits.zy - 0.5) * vec2f(9.0, 22.0),
        vec4f(color.rgb, color.a * fade),
    );
}

fn corner_of(vertex: u32) -> vec2f {
    let angle = f32(vertex % 3u) * TAU / 3.0;
    return 2.0 * vec2f(cos(angle), sin(angle));
}

// Where a corner goes, across the view. `motion` is the particle's velocity across it.
fn spread_out(corner: vec2f, particle: Particle, motion: vec2f) -> vec2f {
    var along = vec2f(1.0, 0.0);
    var size = vec2f(particle.radius);
    if spray.speck == STREAK {
        along = normalize(motion + vec2f(1e-5, 0.0));
        size.x += length(motion) * 0.02 * sign(particle.radius);
    } else if spray.speck == FLAKE {
        along = vec2f(cos(particle.tumble.x), sin(particle.tumble.x));
        size.y *= cos(particle.tumble.y);
    }
    return corner.x * size.x * along + corner.y * size.y * vec2f(-along.y, along.x);
}

fn speck_coverage(corner: vec2f) -> f32 {
    let soft = saturate(1.0 - dot(corner, corner));
    let edge = max(abs(corner.x) - 0.75, abs(corner.y) - 0.5);
    return select(soft * soft, saturate(-edge * 8.0 + 0.5), spray.speck == FLAKE);
}

// Premultiplied. What glows leaves no alpha, so it adds to what is behind.
fn speck_color(color: vec3f, opacity: f32) -> vec4f {
    return select(vec4f(color, 1.0), vec4f(color * spray.glow, 0.0), spray.glow > 0.0) * opacity;
}
