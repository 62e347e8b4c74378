// What generated per-pixel programs can call. Their shade() follows.

uniform vec4 constants[CONSTANTS];

float noiseAt(ivec2 p, float seed)
{
    uint bits = uint(p.x) * NOISE_STEP_X + uint(p.y) * NOISE_STEP_Y + uint(seed) * NOISE_STEP_SEED;
    bits = (bits ^ (bits >> 15u)) * NOISE_MIXER;
    return toUnit((bits ^ (bits >> 15u)) * NOISE_MIXER);
}

// A table is a texture whose rows follow each other.
float tableEntry(sampler2D table, int index)
{
    return texelFetch(table, ivec2(index % TABLE_WIDTH, index / TABLE_WIDTH), 0).r;
}

float lookUp(sampler2D table, float last, float position)
{
    float scaled = clamp(position, 0.0, 1.0) * last;
    int index = int(min(scaled, last - 1.0));
    float left = tableEntry(table, index);
    return left + (tableEntry(table, index + 1) - left) * (scaled - float(index));
}
