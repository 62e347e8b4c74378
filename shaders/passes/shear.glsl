// Slides each line along AXIS (0 or 1) by its position times a fixed-point slope.

uniform int slope;
uniform ivec2 extent; // first and last

vec4 tap(ivec2 p, int along)
{
    p[AXIS] = clamp(along, extent.x, extent.y);
    return FETCH(0, p);
}

vec4 shade(ivec2 p)
{
    int slide = p[1 - AXIS] * slope;
    int along = p[AXIS] + (slide >> FRACTION_BITS);
    float share = float(slide & ((1 << FRACTION_BITS) - 1)) / float(1 << FRACTION_BITS);
    return mix(tap(p, along), tap(p, along + 1), share);
}
