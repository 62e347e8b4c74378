// @SUMMARY@
// The script beside this file draws these passes.
shader_type canvas_item;
render_mode blend_disabled, unshaded;

uniform sampler2D source@SAMPLER_HINTS@;
uniform vec2 texel;
uniform int blur_pass;
uniform bool linear_light;
uniform bool stays_packed; // For viewports without floats: each pass reads and writes an ordinary picture

// Colour is weighted by alpha from the first pass to the last, so that transparent pixels lend none.
vec4 unpacked(vec4 stored)
{
    vec3 decoded = mix(stored.rgb / 12.92, pow((stored.rgb + 0.055) / 1.055, vec3(2.4)), step(0.04045, stored.rgb));
    return vec4((linear_light ? decoded : stored.rgb) * stored.a, stored.a);
}

vec4 repacked(vec4 weighted)
{
    vec3 color = max(weighted.rgb, 0.0) / max(weighted.a, 0.00001);
    vec3 encoded = mix(color * 12.92, 1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, color));
    return vec4(linear_light ? encoded : color, weighted.a);
}

vec4 unpacked_texel(vec2 place)
{
    return unpacked(textureLod(source, (place + 0.5) * texel, 0.0));
}

vec4 read(vec2 uv)
{
    if (!stays_packed) {
        return textureLod(source, uv, 0.0);
    }
    // The sampler would mix texels before they are unpacked.
    vec2 place = uv / texel - 0.5;
    vec2 first = floor(place);
    vec2 share = place - first;
    vec4 upper = mix(unpacked_texel(first), unpacked_texel(first + vec2(1.0, 0.0)), share.x);
    vec4 lower = mix(unpacked_texel(first + vec2(0.0, 1.0)), unpacked_texel(first + 1.0), share.x);
    return mix(upper, lower, share.y);
}

@INCLUDE passes.gdshader@

void fragment()
{
    if (blur_pass == -1) {
        COLOR = unpacked(read(UV));
    } else if (blur_pass == -2) {
        COLOR = repacked(read(UV));
    } else if (stays_packed) {
        COLOR = repacked(blurred(UV));
    } else {
        COLOR = blurred(UV);
    }
}
