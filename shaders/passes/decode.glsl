// From stored pixels to premultiplied values.

uniform int channels;
uniform bool isSrgb;

vec4 shade(ivec2 p)
{
    vec4 stored = FETCH(0, p);
    float alpha = channels % 2 == 0 ? (channels == 2 ? stored.g : stored.a) : 1.0;
    vec3 color = isSrgb ? vec3(srgbToLinear(stored.r), srgbToLinear(stored.g), srgbToLinear(stored.b)) : stored.rgb;
    return channels == 2 ? vec4(color.r * alpha, alpha, 0.0, 0.0) : vec4(color * alpha, alpha);
}
