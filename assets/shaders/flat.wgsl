// The one material of everything on the raft: a colour times a texture, with no lights.

#import bevy_pbr::forward_io::Vertex
#import bevy_pbr::mesh_view_bindings::{globals, view}
#import bevy_pbr::{mesh_bindings, mesh_functions, skinning}
#import tidewire::paint::decoded

struct Flat {
    color: vec4<f32>,
    wash: vec4<f32>,
    light: vec4<f32>,
    shade: f32,
    flow: f32,
    thin_above: f32,
    cutoff: f32,
    lift: f32,
    is_decoded: f32,
    uv_transform: mat3x3<f32>,
}

// Some of the engine's own vertex output, in the same places: its shader runs for a mesh with morph targets.
struct Corner {
    @builtin(position) position: vec4<f32>,
#ifdef THINNED
    @location(0) world_position: vec4<f32>,
#endif
#ifdef SHADED
    @location(1) world_normal: vec3<f32>,
#endif
#ifdef VERTEX_UVS_A
    @location(2) uv: vec2<f32>,
#endif
#ifdef VERTEX_COLORS
    @location(5) color: vec4<f32>,
#endif
#ifndef MORPH_TARGETS
    // A software renderer reads these far faster than the uniforms that they come from.
    @location(6) @interpolate(flat) tint: vec4<f32>,
    @location(7) @interpolate(flat) wash: vec4<f32>,
    @location(8) @interpolate(flat) light: vec3<f32>,
    @location(9) @interpolate(flat) switches: vec3<f32>,
#endif
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> paint: Flat;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var picture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var picture_sampler: sampler;

const TO_LIGHT = vec3(0.0, 0.8, 0.6);
const SHADOW_TONE = vec3(0.5, 0.54, 0.74);
#ifdef GUEST
// It writes its depth, so even a faint pixel would hide what is drawn behind it later.
const CLEAR = 0.04;
#else
const CLEAR = 0.0;
#endif

fn paint_switches() -> vec3<f32> {
    return vec3(paint.flow, paint.is_decoded, paint.cutoff);
}

fn moved(uv: vec2<f32>) -> vec2<f32> {
    return (paint.uv_transform * vec3(uv, 1.0)).xy - vec2(fract(globals.time * paint.flow), 0.0);
}

@vertex
fn vertex(in: Vertex) -> Corner {
    var out: Corner;
#ifdef SKINNED
    let world_from_local = skinning::skin_model(in.joint_indices, in.joint_weights, in.instance_index);
#else
    let world_from_local = mesh_functions::get_world_from_local(in.instance_index);
#endif
    let world_position = world_from_local * vec4(in.position, 1.0);
    out.position = view.clip_from_world * world_position;
#ifdef THINNED
    out.world_position = world_position;
#endif
#ifdef SHADED
#ifndef VERTEX_NORMALS
    out.world_normal = TO_LIGHT;
#else ifdef SKINNED
    out.world_normal = skinning::skin_normals(world_from_local, in.normal);
#else
    out.world_normal = mesh_functions::mesh_normal_local_to_world(in.normal, in.instance_index);
#endif
#endif
#ifdef VERTEX_UVS_A
    out.uv = moved(in.uv);
#endif
#ifdef VERTEX_COLORS
    out.color = in.color;
#endif
#ifndef MORPH_TARGETS
    out.tint = paint.color;
    out.wash = paint.wash;
    out.light = paint.light.rgb;
    out.switches = paint_switches();
#endif
    return out;
}

@fragment
fn fragment(in: Corner) -> @location(0) vec4<f32> {
#ifdef THINNED
    // Blending would show the inside of the outline, which is a hull of its own.
    if in.world_position.y > paint.thin_above && (u32(in.position.x) + u32(in.position.y)) % 2u == 0u {
        discard;
    }
#endif
#ifdef MORPH_TARGETS
    var color = paint.color;
    let wash = paint.wash;
    let light = paint.light.rgb;
    let switches = paint_switches();
#else
    var color = in.tint;
    let wash = in.wash;
    let light = in.light;
    let switches = in.switches;
#endif
#ifdef VERTEX_UVS_A
#ifdef MORPH_TARGETS
    let uv = moved(in.uv);
#else
    let uv = in.uv;
#endif
    let u = select(uv.x, fract(uv.x), switches.x != 0.0);
#ifdef GUEST
    let texel = textureSample(picture, picture_sampler, uv);
#else ifdef PLAIN
    let texel = textureLoad(picture, vec2<i32>(fract(vec2(u, uv.y)) * vec2<f32>(textureDimensions(picture))), 0);
#else
    let texel = textureSampleLevel(picture, picture_sampler, vec2(u, uv.y), 0.0);
#endif
#ifdef SEE_THROUGH
    color *= select(decoded(texel), texel, switches.y != 0.0);
#else
    color *= decoded(texel);
#endif
#endif
#ifdef VERTEX_COLORS
    color *= in.color;
#endif
#ifdef MAY_DISCARD
    if color.a < switches.z {
        discard;
    }
#endif
#ifdef SEE_THROUGH
    // Most of an effect's picture is clear, and blending is the dearest part.
    if color.a <= CLEAR {
        discard;
    }
#else
    color.a = 1.0;
#endif
#ifdef GUEST
    // Black becomes a dark grey that the ink still stands out from, and white stays white.
    let raised = color.rgb + 0.0025 * (paint.lift - 1.0);
    color = vec4(raised * paint.lift / (1.0 + raised * (paint.lift - 1.0)), color.a);
#endif
    var shaded = color.rgb * light;
#ifdef SHADED
    shaded *= mix(vec3(1.0), SHADOW_TONE, paint.shade * step(dot(in.world_normal, TO_LIGHT), 0.3));
#endif
    // Ink takes no wash, so that a flashing body keeps its outline against the cream deck.
    let washed = wash.a * saturate((max(color.r, max(color.g, color.b)) - 0.07) * 16.0);
    return vec4(mix(shaded, wash.rgb, washed), color.a);
}
