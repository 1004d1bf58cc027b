// Stands in for the engine's interface shader, which a software renderer pays several times as much for.
// A node has one radius for all its corners, and one colour for all its borders.

#import bevy_render::view::View

// The engine's vertex layout and flags.
struct Quad {
    @location(0) position: vec3<f32>,
    @location(1) uv: vec2<f32>,
    @location(2) color: vec4<f32>,
    @location(3) flags: u32,
    @location(4) radii: vec4<f32>,
    // Left, top, right, bottom.
    @location(5) border: vec4<f32>,
    @location(6) size: vec2<f32>,
    @location(7) from_middle: vec2<f32>,
}

const HAS_PICTURE = 0x1u;
const IS_BORDER = 0xf00u;

// A rounded box is half its size less its radius, and then the radius.
struct Corner {
    @builtin(position) position: vec4<f32>,
    // The picture's uv, and then the pixels from the shape's middle.
    @location(0) place: vec4<f32>,
    @location(1) @interpolate(flat) color: vec4<f32>,
    @location(2) @interpolate(flat) shape: vec3<f32>,
    @location(3) @interpolate(flat) hole: vec3<f32>,
    @location(4) @interpolate(flat) hole_middle: vec2<f32>,
    @location(5) @interpolate(flat) flags: u32,
}

@group(0) @binding(0) var<uniform> view: View;
@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var picture_sampler: sampler;

fn rounded(size: vec2<f32>, wanted: f32) -> vec3<f32> {
    let radius = max(min(wanted, min(size.x, size.y) / 2.0), 0.0);
    return vec3(size / 2.0 - radius, radius);
}

@vertex
fn vertex(in: Quad) -> Corner {
    let inner = rounded(in.size - in.border.xy - in.border.zw, in.radii.x - max(in.border.x, in.border.y));
    let inner_middle = (in.border.xy - in.border.zw) / 2.0;
    let is_border = (in.flags & IS_BORDER) != 0u;
    return Corner(
        view.clip_from_world * vec4(in.position, 1.0),
        vec4(select(vec2(0.0), in.uv, (in.flags & HAS_PICTURE) != 0u), in.from_middle - select(inner_middle, vec2(0.0), is_border)),
        in.color,
        select(inner, rounded(in.size, in.radii.x), is_border),
        inner,
        inner_middle,
        in.flags,
    );
}

// How much of a pixel is inside the box.
fn covered(at: vec2<f32>, box: vec3<f32>) -> f32 {
    let past = abs(at) - box.xy;
    return saturate(0.5 + box.z - length(max(past, vec2(0.0))) - min(max(past.x, past.y), 0.0));
}

@fragment
fn fragment(in: Corner) -> @location(0) vec4<f32> {
    var color = in.color;
    var cover = covered(in.place.zw, in.shape);
    if (in.flags & IS_BORDER) != 0u {
        cover -= covered(in.place.zw - in.hole_middle, in.hole);
    }
    if (in.flags & HAS_PICTURE) != 0u {
        color *= textureSample(picture, picture_sampler, in.place.xy);
    }
    color.a *= saturate(cover);
    // Most of a border's quad is clear, and blending is the dearest part.
    if color.a <= 0.0 {
        discard;
    }
    return color;
}
