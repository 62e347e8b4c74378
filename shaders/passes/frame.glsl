// What every pass begins with. A pass computes vec4 shade(ivec2 p) for the pixels of `area`; positions are those of the
// node's own grid, and each texture holds a part of that grid from its origin on.

uniform ivec4 area; // x, y, width, height
uniform ivec2 targetOrigin;
uniform sampler2D inputs[INPUTS];
uniform ivec2 origins[INPUTS];

// Never filtered: GPUs interpolate with only eight fractional bits.
#define FETCH(index, p) texelFetch(inputs[index], (p) - origins[index], 0)

#ifdef COMPUTE
layout(local_size_x = GROUP_WIDTH, local_size_y = GROUP_HEIGHT) in;
layout(binding = 0) writeonly uniform image2D target;

void put(ivec2 p, vec4 value)
{
    if (all(lessThan(uvec2(p - area.xy), uvec2(area.zw))))
        imageStore(target, p - targetOrigin, value);
}
#endif

float srgbToLinear(float value)
{
    value = clamp(value, 0.0, 1.0);
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

float linearToSrgb(float value)
{
    value = clamp(value, 0.0, 1.0);
    return value <= 0.0031308 ? value * 12.92 : 1.055 * pow(value, 1.0 / 2.4) - 0.055;
}

// The top 23 bits as a number in 0..1.
float toUnit(uint bits)
{
    return float(bits >> 9u) / 8388608.0;
}

// Division and remainder of negative numbers are undefined in GLSL.
int floorDiv(int value, int divisor)
{
    return value >= 0 ? value / divisor : -((divisor - 1 - value) / divisor);
}
