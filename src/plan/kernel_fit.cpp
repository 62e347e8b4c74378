#include "plan/kernel_fit.h"

#include <Eigen/SparseCholesky>

#include <cmath>

namespace sfumato {
namespace {

/// The cubic B-spline convolved with itself: what reducing and expanding do to one tap, averaged over positions.
double septicSpline(double distance)
{
    const auto term = [&](double knot) {
        const double base = std::max(knot - std::abs(distance), 0.0);
        const double cube = base * base * base;
        return cube * cube * base;
    };
    return (term(4) - 8 * term(3) + 28 * term(2) - 56 * term(1)) / 5040;
}

/// The normal equations' matrix. Each of the two splines contributes its autocorrelation, so it is a band of 13.
Eigen::SparseMatrix<double> splineGramMatrix(int size)
{
    Eigen::SparseMatrix<double> gram(size, size);
    gram.reserve(Eigen::VectorXi::Constant(size, 7));
    for (int lag = 0; lag <= 6; ++lag) {
        double value = 0;
        for (int i = -3; i <= 3; ++i)
            value += septicSpline(i) * septicSpline(i - lag);
        for (int column = 0; column + lag < size; ++column)
            gram.insert(column + lag, column) = value;
    }
    return gram;
}

} // namespace

HalfKernel fitCoarseKernel(const HalfKernel& kernel, double factor)
{
    const int radius = static_cast<int>(kernel.size()) - 1;
    const int coarseRadius = static_cast<int>(std::ceil(radius / factor));
    Eigen::VectorXd overlap(2 * coarseRadius + 1);
    for (int cell = 0; cell <= coarseRadius; ++cell) {
        double sum = 0;
        const int last = std::min(radius, static_cast<int>((cell + 4) * factor));
        for (int tap = std::max(-radius, static_cast<int>((cell - 4) * factor)); tap <= last; ++tap)
            sum += kernel[std::abs(tap)] * septicSpline(tap / factor - cell);
        overlap[coarseRadius - cell] = overlap[coarseRadius + cell] = sum;
    }
    const Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>, Eigen::Lower, Eigen::NaturalOrdering<int>> solver(
        splineGramMatrix(2 * coarseRadius + 1));
    Eigen::VectorXd taps = solver.solve(overlap);
    taps /= taps.sum();
    return {taps.begin() + coarseRadius, taps.end()};
}

double worstError(const HalfKernel& kernel, const Taps& down, const HalfKernel& coarse, const Taps& up)
{
    const int radius = static_cast<int>(kernel.size()) - 1;
    const int coarseRadius = static_cast<int>(coarse.size()) - 1;
    const int positions = std::min(up.period(), 16);
    double worst = 0;
    for (int position = 0; position < positions; ++position) {
        // Neighbours differ by whole pixels within a cell; a long period also needs the fractions between.
        const int output = position + (up.period() > positions ? position * (up.period() / 37) : 0);
        const Span cells{up.first(output) - coarseRadius, up.first(output) + up.count() + coarseRadius};
        const Span inputs = down.reach(cells);

        Eigen::ArrayXd cellWeights = Eigen::ArrayXd::Zero(cells.size());
        for (int tap = 0; const float weight : up.weights(output)) {
            for (int i = -coarseRadius; i <= coarseRadius; ++i)
                cellWeights[tap + coarseRadius + i] += weight * coarse[std::abs(i)];
            ++tap;
        }
        Eigen::ArrayXd difference = Eigen::ArrayXd::Zero(inputs.size());
        for (int cell = cells.begin; cell < cells.end; ++cell) {
            difference.segment(down.first(cell) - inputs.begin, down.count()) +=
                cellWeights[cell - cells.begin] *
                Eigen::Map<const Eigen::ArrayXf>(down.weights(cell).data(), down.count()).cast<double>();
        }
        for (int i = -radius; i <= radius; ++i)
            difference[output + i - inputs.begin] -= kernel[std::abs(i)];
        worst = std::max(worst, difference.abs().sum() / 2);
    }
    return worst;
}

} // namespace sfumato
