#include "plan/convolve.h"

#include <QTest>

#include <numeric>

using namespace sfumato;

namespace {

using Line = std::vector<double>;

int folded(int index, Span extent, Edge edge)
{
    return edge == Edge::Wrap ? extent.begin + floorMod(index - extent.begin, extent.size())
                              : indexWithin(index, extent, edge);
}

/// Carries the weights that a result gives to `outputs` back to the inputs of the taps.
Line pullBack(const Line& weights, Span outputs, const Taps& taps, Span inputs, Edge edge)
{
    Line result(inputs.size());
    for (int output = outputs.begin; output < outputs.end; ++output) {
        const double weight = weights[output - outputs.begin];
        for (int tap = 0; weight != 0 && tap < taps.count(); ++tap) {
            const int input = taps.first(output) + tap;
            if (edge != Edge::Transparent || inputs.contains(input))
                result[folded(input, inputs, edge) - inputs.begin] += weight * taps.weights(output)[tap];
        }
    }
    return result;
}

Line weightsOf(const ConvolutionPlan& plan, const Line& output, Span extent, Edge edge, std::size_t level = 0)
{
    if (level == plan.reductions.size())
        return pullBack(output, extent, *plan.taps, extent, edge);
    const Reduction& reduction = plan.reductions[level];
    const Line cells = weightsOf(plan, pullBack(output, extent, *reduction.up, reduction.cells, edge), reduction.cells,
                                 edge, level + 1);
    return pullBack(cells, reduction.cells, *reduction.down, extent, edge);
}

/// The largest error that any input in 0..1 can have at any output, found the long way.
double trueWorstError(const ConvolutionPlan& plan, const HalfKernel& kernel, Span extent, Edge edge)
{
    const SharedTaps exact = convolutionTaps(kernel);
    double worst = 0;
    for (int position = 0; position < extent.size(); ++position) {
        Line output(extent.size());
        output[position] = 1;
        const Line planned = weightsOf(plan, output, extent, edge);
        const Line wanted = pullBack(output, extent, *exact, extent, edge);
        std::array<double, 2> sums{};
        for (std::size_t i = 0; i < planned.size(); ++i)
            sums[planned[i] > wanted[i] ? 1 : 0] += std::abs(planned[i] - wanted[i]);
        worst = std::max({worst, sums[0], sums[1]});
    }
    return worst;
}

} // namespace

class ConvolutionPlanTest : public QObject {
    Q_OBJECT

private slots:
    void errorBoundHoldsAtEveryPositionAndEdge()
    {
        constexpr double tolerance = exactBlur / 2;
        const Span extent{-7, 394};
        for (const Edge edge : {Edge::Clamp, Edge::Mirror, Edge::Wrap, Edge::Transparent}) {
            for (const HalfKernel& kernel : {gaussianWeights(4.2), gaussianWeights(7), gaussianWeights(10),
                                             gaussianWeights(17), gaussianWeights(45), gaussianWeights(300),
                                             gaussianWeights(400, 1000), spreadOut(gaussianWeights(12), 1.5)}) {
                const ConvolutionPlan plan = planConvolution(kernel, extent, edge, tolerance);
                QVERIFY(plan.errorBound <= tolerance);
                // Beyond the bound come only float weights and, for cells of a fractional size, unsampled positions.
                const double error = trueWorstError(plan, kernel, extent, edge);
                QVERIFY2(error <= plan.errorBound * 1.05 + 1e-6,
                         qPrintable(QString("%1 > %2").arg(error).arg(plan.errorBound)));
            }
        }
    }

    void tapsStayFewAtAnySigma()
    {
        for (double sigma = 0.5; sigma <= 2000; sigma *= 1.13) { // NOLINT(bugprone-float-loop-counter)
            const ConvolutionPlan plan =
                planConvolution(gaussianWeights(sigma), {0, 60'000}, Edge::Clamp, exactBlur / 2);
            double readsPerPixel = 0;
            double density = 1;
            for (const Reduction& reduction : plan.reductions) {
                readsPerPixel += 8 * density;
                density /= reduction.down->stride();
            }
            readsPerPixel += density * plan.taps->count();
            QVERIFY2(readsPerPixel <= (sigma < 10 ? 41 : 16),
                     qPrintable(QString("%1 at %2").arg(readsPerPixel).arg(sigma)));
        }
    }

    void cutOffKernelIsConvolvedDirectly()
    {
        const ConvolutionPlan plan = planConvolution(gaussianWeights(20, 15), {0, 1000}, Edge::Clamp, exactBlur / 2);
        QVERIFY(plan.reductions.empty());
        QCOMPARE(plan.taps->count(), 31);
    }

    void spanWithinIsTheHullOfItsIndices()
    {
        const Span extent{-2, 3};
        for (const Edge edge : {Edge::Clamp, Edge::Mirror}) {
            for (int begin = -20; begin < 20; ++begin) {
                Span hull{100, -100};
                for (int end = begin + 1; end < 21; ++end) {
                    const int index = indexWithin(end - 1, extent, edge);
                    hull = {std::min(hull.begin, index), std::max(hull.end, index + 1)};
                    QCOMPARE(spanWithin({begin, end}, extent, edge), hull);
                }
            }
        }
    }
};

QTEST_APPLESS_MAIN(ConvolutionPlanTest)
#include "convolution_plan_test.moc"
