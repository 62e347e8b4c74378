#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/kernels/resample_kernels.cpp"
#include <hwy/foreach_target.h>

#include "cpu/kernels/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace sfumato::cpu::HWY_NAMESPACE {
namespace {

/// Independent sums that run side by side, to hide the latency of each.
template <int vectors>
HWY_INLINE void convolveVectors(const float* input, std::span<const float> weights, float* output)
{
    F sums[vectors];
    SFUMATO_UNROLL
    for (int v = 0; v < vectors; ++v)
        sums[v] = Zero(floats);
    for (const float weight : weights) {
        SFUMATO_UNROLL
        for (std::ptrdiff_t v = 0; v < vectors; ++v)
            sums[v] = MulAdd(load(input + v * lanes), all(weight), sums[v]);
        ++input;
    }
    SFUMATO_UNROLL
    for (std::ptrdiff_t v = 0; v < vectors; ++v)
        store(sums[v], output + v * lanes);
}

void convolve(const float* input, std::span<const float> weights, float* output, int width)
{
    int x = 0;
    for (; x + 7 * lanes < width; x += 8 * lanes)
        convolveVectors<8>(input + x, weights, output + x);
    for (; x + lanes < width; x += 2 * lanes)
        convolveVectors<2>(input + x, weights, output + x);
    if (x < width)
        convolveVectors<1>(input + x, weights, output + x);
}

void expand(const float* input, const ColumnTaps& taps, float* output, int width)
{
    const float* weights = taps.weights.data();
    const std::int32_t* firsts = taps.firsts.data();
    const int count = taps.count;
    for (int x = 0; x < width; x += lanes) {
        const auto spread = IndicesFromVec(floats, Sub(LoadU(ints, firsts + x), Set(ints, firsts[x])));
        const float* first = input + firsts[x];
        F sum = Zero(floats);
        for (int tap = 0; tap < count; ++tap, weights += lanes)
            sum = MulAdd(TableLookupLanes(load(first + tap), spread), load(weights), sum);
        store(sum, output + x);
    }
}

/// The dot products of a run of outputs, a vector for each that still has to be summed across.
struct DotProducts {
    const float* input;
    const std::int32_t* firsts;
    const float* weights;
    std::ptrdiff_t wholeTaps; ///< Those before the last vector.
    Mask<Floats> lastTaps;    ///< What lies beyond these may not be a number.

    /// Sums `outputs` of them pairwise, so that each ends up in lanes / outputs neighbouring lanes.
    template <int outputs>
    [[nodiscard]] HWY_INLINE F summed(int first) const
    {
        if constexpr (outputs == 1) {
            const float* values = input + firsts[first];
            const float* own = weights + first * (wholeTaps + lanes);
            F sum = Mul(IfThenElseZero(lastTaps, load(values + wholeTaps)), load(own + wholeTaps));
            for (std::ptrdiff_t tap = 0; tap < wholeTaps; tap += lanes)
                sum = MulAdd(load(values + tap), load(own + tap), sum);
            return sum;
        } else {
#if HWY_TARGET != HWY_SCALAR
            const F low = summed<outputs / 2>(first);
            const F high = summed<outputs / 2>(first + outputs / 2);
            return Add(ConcatEven(floats, high, low), ConcatOdd(floats, high, low));
#endif
        }
    }
};

void reduce(const float* input, const ColumnTaps& taps, float* output, int width)
{
    const int wholeTaps = (taps.count - 1) / lanes * lanes;
    const DotProducts products{input, taps.firsts.data(), taps.weights.data(), wholeTaps,
                               FirstN(floats, taps.count - wholeTaps)};
    for (int x = 0; x < width; x += lanes)
        store(products.summed<lanes>(x), output + x);
}

/// Each input vector is loaded once for all the output rows.
template <int vectors>
HWY_INLINE void combineVectors(std::span<const Row> inputs, const float* weights, const Row* outputs, int channel,
                               int x)
{
    constexpr int rows = ResampleKernels::rowsAtOnce;
    F sums[rows][vectors];
    SFUMATO_UNROLL
    for (int i = 0; i < rows * vectors; ++i)
        sums[i / vectors][i % vectors] = Zero(floats);
    const std::ptrdiff_t offset = channel * inputs.front().stride + x;
    for (const Row& input : inputs) {
        SFUMATO_UNROLL
        for (std::ptrdiff_t v = 0; v < vectors; ++v) {
            const F value = load(input.data + offset + v * lanes);
            SFUMATO_UNROLL
            for (int row = 0; row < rows; ++row)
                sums[row][v] = MulAdd(value, all(weights[row]), sums[row][v]);
        }
        weights += rows;
    }
    SFUMATO_UNROLL
    for (int row = rows - 1; row >= 0; --row) {
        float* output = outputs[row].channel(channel) + x;
        SFUMATO_UNROLL
        for (std::ptrdiff_t v = 0; v < vectors; ++v)
            store(sums[row][v], output + v * lanes);
    }
}

void combineRows(std::span<const Row> inputs, const float* weights, const Row* outputs, int channels, int width)
{
    constexpr int vectors = lanes == 16 || HWY_ARCH_ARM_A64 ? 4 : 2; // 32 registers, or 16.
    for (int channel = 0; channel < channels; ++channel) {
        int x = 0;
        for (; x + (vectors - 1) * lanes < width; x += vectors * lanes)
            combineVectors<vectors>(inputs, weights, outputs, channel, x);
        for (; x < width; x += lanes)
            combineVectors<1>(inputs, weights, outputs, channel, x);
    }
}

void shearColumns(const Row* inputs, const std::int32_t* offsets, const float* fractions, std::span<const Row> outputs,
                  int channels, int width)
{
    for (int x = 0; x < width; x += lanes) {
        const I offset = LoadU(ints, offsets + x);
        const int least = std::min(offsets[x], offsets[x + lanes - 1]);
        const int most = std::max(offsets[x], offsets[x + lanes - 1]);
        for (int channel = 0; channel < channels; ++channel) {
            const std::ptrdiff_t at = channel * inputs->stride + x;
            const auto pick = [&](const Row* rows) HWY_ATTR {
                F picked = load(rows[least].data + at);
                for (int row = least + 1; row <= most; ++row)
                    picked =
                        IfThenElse(RebindMask(floats, Eq(offset, Set(ints, row))), load(rows[row].data + at), picked);
                return picked;
            };
            F upper = pick(inputs);
            for (std::size_t row = 0; row < outputs.size(); ++row) {
                const F lower = pick(inputs + row + 1);
                store(MulAdd(Sub(lower, upper), load(fractions + x), upper), outputs[row].channel(channel) + x);
                upper = lower;
            }
        }
    }
}

ResampleKernels resampleKernels()
{
    return {lanes, convolve, expand, reduce, combineRows, shearColumns};
}

} // namespace
} // namespace sfumato::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sfumato::cpu {

HWY_EXPORT(resampleKernels);

ResampleKernels bestResampleKernels()
{
    return HWY_DYNAMIC_DISPATCH(resampleKernels)();
}

} // namespace sfumato::cpu
#endif
