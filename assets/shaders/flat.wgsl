// The one material of everything on the raft: a colour times a texture, with no lights.

#import bevy_pbr::forward_io::VertexOutput
#import bevy_pbr::mesh_view_bindings::globals

struct Flat {
    color: vec4<f32>,
    wash: vec4<f32>,
    shade: f32,
    flow: f32,
    uv_transform: mat3x3<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> paint: Flat;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var picture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var picture_sampler: sampler;

const TO_LIGHT = vec3(0.0, 0.8, 0.6);
const SHADOW_TONE = vec3(0.5, 0.54, 0.74);

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    var color = paint.color;
#ifdef VERTEX_UVS_A
    let uv = (paint.uv_transform * vec3(in.uv, 1.0)).xy;
    let u = select(uv.x, fract(uv.x - globals.time * paint.flow), paint.flow != 0.0);
    color *= textureSampleLevel(picture, picture_sampler, vec2(u, uv.y), 0.0);
#endif
#ifdef VERTEX_COLORS
    color *= in.color;
#endif
#ifdef MAY_DISCARD
    if color.a < 0.5 {
        discard;
    }
    color.a = 1.0;
#endif
    let in_shadow = paint.shade * step(dot(in.world_normal, TO_LIGHT), 0.3);
    let shaded = color.rgb * mix(vec3(1.0), SHADOW_TONE, in_shadow);
    // Ink takes no wash, so that a flashing body keeps its outline against the cream deck.
    let wash = paint.wash.a * smoothstep(0.06, 0.14, max(color.r, max(color.g, color.b)));
    return vec4(mix(shaded, paint.wash.rgb, wash), color.a);
}
