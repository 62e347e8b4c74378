uniform float blur_size;
uniform int downsample;
uniform vec2 coverage; // The size of the reduced texture's blocks together, over the size of the picture

// The tap at `first` is the centre, and each of the others is read on both sides.
vec4 convolved(vec2 uv, vec2 stride, int first, int end)
{
    const float offsets[@COUNT@] = {
        @OFFSETS@
    };
    const float weights[@COUNT@] = {
        @WEIGHTS@
    };
    vec4 sum = read(uv) * weights[first];
    for (int tap = first + 1; tap < end; tap++) {
        sum += (read(uv - stride * offsets[tap]) + read(uv + stride * offsets[tap])) * weights[tap];
    }
    return sum;
}

vec4 reduced(vec2 uv)
{
    vec2 first = uv * coverage - 0.5 * float(downsample - 1) * texel;
    vec4 sum = vec4(0.0);
    for (int y = 0; y < downsample; y++) {
        for (int x = 0; x < downsample; x++) {
            sum += read(first + vec2(float(x), float(y)) * texel);
        }
    }
    return sum / float(downsample * downsample);
}

vec4 blurred(vec2 uv)
{
    if (blur_pass <= 1) {
        vec2 axis = blur_pass == 0 ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
        ivec2 taps = blur_pass == 0 ? ivec2(@X_TAPS@) : ivec2(@Y_TAPS@);
        return convolved(uv, axis * texel * blur_size, taps.x, taps.y);
    }
    if (blur_pass == 2) {
        return reduced(uv);
    }
    return read(uv / coverage);
}
