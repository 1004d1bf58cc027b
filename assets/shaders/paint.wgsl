// The scene's pictures are sampled as they are stored, and decoded afterward. A software renderer would otherwise
// decode four pixels for each that it draws, and filter them as floats.

#define_import_path tidewire::paint

// From sRGB, to within a third of a level in 255.
fn decoded(stored: vec4<f32>) -> vec4<f32> {
    let c = stored.rgb;
    let curve = 0.0016898 + c * (0.0113757 + c * (0.6685121 + c * 0.3184224));
    return vec4(select(curve, c * (1.0 / 12.92), c < vec3(0.04)), stored.a);
}
