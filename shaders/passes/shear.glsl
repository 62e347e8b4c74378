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
    const int one = 1 << FRACTION_BITS;
    int line = p[1 - AXIS];
    // The slope's whole part and its fraction are multiplied apart, or the product could overflow.
    int slide = line * (slope & (one - 1));
    int along = p[AXIS] + line * (slope >> FRACTION_BITS) + (slide >> FRACTION_BITS);
    float share = float(slide & (one - 1)) / float(one);
    return mix(tap(p, along), tap(p, along + 1), share);
}
