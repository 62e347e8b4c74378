// One separable pass along AXIS (0 or 1): a convolution, such as the Gaussian, a reduction or an expansion.
//
// Outputs are taken in blocks of BLOCK, which share their reads. A compute invocation does a whole block, and for a
// fragment a block is one pixel. The table has a record for each block of one period: the first input, then for each of
// `count` inputs the weights of all outputs.

uniform int period; // in blocks
uniform int stride; // inputs from one period to the next
uniform int count;
uniform ivec2 extent; // first and last input that exists
uniform ivec2 held;   // first and last input that the texture holds
uniform int edge;

const int mirror = 1;
const int transparent = 3;

#ifdef COMPUTE
#define OWN_COMPUTE_MAIN
const int entriesPerTap = BLOCK / 4;
layout(std430, binding = 0) readonly buffer Table { vec4 table[]; };
#define ENTRY(index) table[index]
#else
const int entriesPerTap = 1;
uniform samplerBuffer table;
#define ENTRY(index) texelFetch(table, index)
#endif

vec4 inner(int along, int across)
{
    return FETCH(0, AXIS == 0 ? ivec2(along, across) : ivec2(across, along));
}

vec4 outer(int along, int across)
{
    int within = clamp(along, extent.x, extent.y);
    if (edge == mirror) {
        int size = extent.y - extent.x + 1;
        int phase = along - extent.x - floorDiv(along - extent.x, 2 * size) * 2 * size;
        within = extent.x + min(phase, 2 * size - 1 - phase);
    }
    // The outputs of a block that lie beyond the area would read beyond the texture.
    within = clamp(within, held.x, held.y);
    return edge == transparent && (along < extent.x || along > extent.y) ? vec4(0.0) : inner(within, across);
}

vec4 sums[BLOCK];

void accumulate(vec4 value, int entry)
{
#ifdef COMPUTE
    for (int part = 0; part < entriesPerTap; ++part) {
        vec4 weights = ENTRY(entry + part);
        for (int i = 0; i < 4; ++i)
            sums[4 * part + i] += value * weights[i];
    }
#else
    sums[0] += value * ENTRY(entry).r;
#endif
}

void sumBlock(int block, int across)
{
    int cycle = period == 1 ? block : floorDiv(block, period);
    int record = (block - cycle * period) * (count * entriesPerTap + 1);
    int first = int(ENTRY(record).x) + cycle * stride;
    for (int i = 0; i < BLOCK; ++i)
        sums[i] = vec4(0.0);

    int tap = 0;
    if (first >= held.x && first + count - 1 <= held.y) {
        // Several reads in flight at once hide the latency of memory.
        for (; tap + 4 <= count; tap += 4) {
            vec4 values[4];
            for (int i = 0; i < 4; ++i)
                values[i] = inner(first + tap + i, across);
            for (int i = 0; i < 4; ++i)
                accumulate(values[i], record + 1 + (tap + i) * entriesPerTap);
        }
    }
    for (; tap < count; ++tap)
        accumulate(outer(first + tap, across), record + 1 + tap * entriesPerTap);
}

#ifdef COMPUTE
void main()
{
    ivec2 id = ivec2(gl_GlobalInvocationID.xy);
    int block = floorDiv(area[AXIS], BLOCK) + id[AXIS];
    int across = area[1 - AXIS] + id[1 - AXIS];
    if (block * BLOCK >= area[AXIS] + area[2 + AXIS] || id[1 - AXIS] >= area[3 - AXIS])
        return;
    sumBlock(block, across);
    for (int i = 0; i < BLOCK; ++i)
        put(AXIS == 0 ? ivec2(block * BLOCK + i, across) : ivec2(across, block * BLOCK + i), sums[i]);
}
#else
vec4 shade(ivec2 p)
{
    sumBlock(p[AXIS], p[1 - AXIS]);
    return sums[0];
}
#endif
