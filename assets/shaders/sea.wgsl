// The poster behind the raft: a painted sky over bands of scrolling waveform lines.

#import bevy_pbr::forward_io::VertexOutput

struct Sea {
    deep: vec4<f32>,
    middle: vec4<f32>,
    foam: vec4<f32>,
    // The horizon's middle, in pixels.
    horizon: vec2<f32>,
    // Pixels to one unit of the 1280x720 layout.
    scale: f32,
    drift: f32,
    time: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> sea: Sea;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var sky: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var sky_sampler: sampler;

const SKY_SIZE = vec2(1280.0, 180.0);

// Close to a sine of period 1, and much cheaper on a software renderer.
fn swell(turns: f32) -> f32 {
    let saw = 2.0 * fract(turns) - 1.0;
    return 4.0 * saw * (1.0 - abs(saw));
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let place = (in.position.xy - sea.horizon) / sea.scale;
    if place.y < 0.0 {
        let uv = place / SKY_SIZE + vec2(0.5, 1.0);
        return textureSampleLevel(sky, sky_sampler, vec2(fract(uv.x), uv.y), 0.0);
    }
    // Bands widen toward the viewer.
    let spacing = sqrt(place.y + 12.0);
    let depth = spacing * 0.62 - 2.15;
    let band = floor(depth);
    let along = place.x / (34.0 + band * 9.0) + band * 0.37 - sea.drift * (0.6 + fract(band * 0.618));
    let packet = 0.6 + 0.4 * swell(along * 0.14 + band * 0.29 + sea.time * 0.05);
    let past_crest = fract(depth) - 0.5 - 0.17 * packet * swell(along);
    let tone = band + step(0.0, past_crest);
    let water = mix(sea.middle.rgb, sea.deep.rgb, min(tone / 11.0 + 0.24 * fract(tone * 0.5), 1.0));
    let from_crest = abs(past_crest) * spacing * 3.2;
    let line = saturate((0.5 + band * 0.14 * packet - from_crest) * sea.scale + 0.5);
    return vec4(mix(water, sea.foam.rgb, line * (packet * 0.55)), 1.0);
}
