// Input 0 is the position, and input n + 1 the level at stops[n].

uniform float stops[INPUTS - 1];

bool shows(int level, float position)
{
    return position > stops[level - 1] && (level == INPUTS - 2 || position < stops[min(level + 1, INPUTS - 2)]);
}

vec4 blend(vec4 lower, vec4 value, int level, float position)
{
    float share = (position - stops[level - 1]) / (stops[level] - stops[level - 1]);
    return position >= stops[level] ? value : lower + (value - lower) * share;
}

// GLSL 3.30 indexes samplers only by constants, so BLEND_ALL_LEVELS repeats this for each level from 1.
#define BLEND(level) if (shows(level, position)) result = blend(result, FETCH(level + 1, p), level, position);

vec4 shade(ivec2 p)
{
    float position = FETCH(0, p).r;
    vec4 result = position < stops[1] ? FETCH(1, p) : vec4(0.0);
    BLEND_ALL_LEVELS
    return result;
}
