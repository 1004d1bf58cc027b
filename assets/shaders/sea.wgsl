// The poster behind the raft: a painted sky with drifting clouds, over bands of scrolling waveform lines.
// It is drawn as three strips, since a software renderer works out both sides of every `if` for every pixel.

#import bevy_pbr::mesh_view_bindings::view
#import tidewire::paint::decoded

struct Sea {
    deep: vec4<f32>,
    middle: vec4<f32>,
    foam: vec4<f32>,
    // Mixed over everything by its alpha, for the storm and its lightning.
    gloom: vec4<f32>,
    // The horizon's middle, in pixels.
    horizon: vec2<f32>,
    // The scene's, in pixels.
    height: f32,
    // Pixels to one unit of the 1280x720 layout.
    scale: f32,
    drift: f32,
    // From 0 in a calm to 1 in the strongest wind.
    chop: f32,
    time: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> given: Sea;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var sky: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var sky_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var clouds: texture_2d<f32>;

// What the vertices have handed on, which a software renderer reads far faster than a uniform.
var<private> sea: Sea;
var<private> eye: vec3<f32>;

const SKY_SIZE = vec2(1280.0, 180.0);
// From the camera.
const DISTANCE = 40.0;
const MIRROR_DEPTH = 64.0;
const WATERLINE = -0.16;
// Half the raft's width and length, less the rounding of its corners.
const RAFT = vec2(2.8, 1.68);
const RAFT_ROUNDING = 0.2;

// Close to a sine of period 1, and much cheaper on a software renderer.
fn swell(turns: f32) -> f32 {
    let saw = 2.0 * fract(turns) - 1.0;
    return 4.0 * saw * (1.0 - abs(saw));
}

// As it is stored.
fn painted(picture: texture_2d<f32>, place: vec2<f32>) -> vec4<f32> {
    let uv = place * (1.0 / SKY_SIZE) + vec2(0.5, 1.0);
    let within = vec2(fract(uv.x), uv.y);
#ifdef PLAIN
    return textureLoad(picture, vec2<i32>(saturate(within) * (vec2<f32>(textureDimensions(picture)) - 0.5)), 0);
#else
    return textureSampleLevel(picture, sky_sampler, within, 0.0);
#endif
}

// 1 inside a shape and 0 outside, from the distance into it in layout units.
fn inside(distance: f32) -> f32 {
    return saturate(distance * sea.scale + 0.5);
}

// The raft's shade on the water, the foam that laps it, and the ripples that leave it.
fn wake(water: vec3<f32>, ray: vec3<f32>) -> vec3<f32> {
    let at = (eye + ray * (WATERLINE - eye.y) / ray.y).xz;
    let lap = swell(at.x * 1.5 + at.y * 0.9 + sea.time * 0.3) + swell(at.x * 2.3 - at.y * 1.7 - sea.time * 0.4);
    let out = length(max(abs(at) - RAFT, vec2(0.0))) - RAFT_ROUNDING + 0.014 * lap;
    let shaded = mix(water, sea.deep.rgb * 0.6, 0.5 * inside((0.2 - out) * 120.0));
    let ripple = inside(2.0 - 5.0 * out - abs(fract(out * 4.0 - sea.time * 0.35) - 0.5) * 30.0) * step(0.1, out);
    return mix(shaded, sea.foam.rgb, max(inside(6.0 - abs(out - 0.03) * 120.0) * 0.9, ripple * 0.55));
}

fn water(place: vec2<f32>, ray: vec3<f32>) -> vec3<f32> {
    // Bands widen toward the viewer.
    let spacing = sqrt(place.y + 12.0);
    let depth = spacing * 0.62 - 2.15;
    let band = floor(depth);
    let along = place.x / (34.0 + band * 9.0) + band * 0.37 - sea.drift * (0.6 + fract(band * 0.618));
    let packet = 0.6 + 0.4 * swell(along * 0.14 + band * 0.29 + sea.time * 0.05);
    let past_crest = fract(depth) - 0.5 - (0.17 + 0.16 * sea.chop) * packet * swell(along);
    let tone = band + step(0.0, past_crest);
    var color = mix(sea.middle.rgb, sea.deep.rgb, min(tone * (1.0 / 11.0) + 0.24 * fract(tone * 0.5), 1.0));
#ifdef MIRROR
#ifndef PLAIN
    let sway = swell(place.y * 0.16 - sea.time * 0.5) * (0.8 + place.y * (0.06 + 0.1 * sea.chop));
    let mirrored = decoded(painted(sky, vec2(place.x + sway, -1.0 - place.y * 1.4))).rgb;
    color = mix(color, mirrored * 0.8, 0.45 * (1.0 - place.y * (1.0 / MIRROR_DEPTH)));
#endif
#endif
    let line = inside(0.5 + band * (0.14 + 0.08 * sea.chop) * packet - abs(past_crest) * spacing * 3.2);
    return wake(mix(color, sea.foam.rgb, line * packet * 0.55), ray);
}

struct Corner {
    @builtin(position) position: vec4<f32>,
    // From the camera, through the pixel.
    @location(0) ray: vec3<f32>,
    @location(1) @interpolate(flat) deep: vec4<f32>,
    @location(2) @interpolate(flat) middle: vec4<f32>,
    @location(3) @interpolate(flat) foam: vec4<f32>,
    @location(4) @interpolate(flat) gloom: vec4<f32>,
    @location(5) @interpolate(flat) framing: vec3<f32>,
    @location(6) @interpolate(flat) motion: vec3<f32>,
    @location(7) @interpolate(flat) eye: vec3<f32>,
}

// The mesh gives only which corner of the strip this is.
@vertex
fn vertex(@location(0) corner: vec3<f32>) -> Corner {
    sea = given;
    let mirror_end = sea.horizon.y + MIRROR_DEPTH * sea.scale;
#ifdef SKY
    let rows = vec2(0.0, sea.horizon.y);
#else ifdef MIRROR
    let rows = vec2(sea.horizon.y, mirror_end);
#else
    let rows = vec2(mirror_end, sea.height);
#endif
    let down = saturate(select(rows.y, rows.x, corner.y > 0.0) / sea.height);
    let far = view.clip_from_view * vec4(0.0, 0.0, -DISTANCE, 1.0);
    let position = vec4(sign(corner.x), 1.0 - 2.0 * down, far.z / far.w, 1.0);
    let point = view.world_from_clip * position;
    eye = view.world_position;
    let framing = vec3(sea.horizon, sea.scale);
    let motion = vec3(sea.drift, sea.chop, sea.time);
    return Corner(position, point.xyz / point.w - eye, sea.deep, sea.middle, sea.foam, sea.gloom, framing, motion, eye);
}

@fragment
fn fragment(in: Corner) -> @location(0) vec4<f32> {
    sea = Sea(in.deep, in.middle, in.foam, in.gloom, in.framing.xy, 0.0, in.framing.z, in.motion.x, in.motion.y, in.motion.z);
    eye = in.eye;
    let place = (in.position.xy - sea.horizon) / sea.scale;
#ifdef SKY
    let cloud = painted(clouds, place - vec2(sea.drift * 60.0, 0.0));
    let color = decoded(mix(painted(sky, place), cloud, cloud.a)).rgb;
#else
    let color = water(place, in.ray);
#endif
    return vec4(mix(color, sea.gloom.rgb, sea.gloom.a), 1.0);
}
