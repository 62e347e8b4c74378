#include "detect/subject/stages.h"

#include <Eigen/SparseCholesky>

namespace sfumato::finding {

// Grady, "Random walks for image segmentation": the chances solve a Laplace equation on the graph of pixels.
Plane randomWalk(const ColorPlanes& colors, const Plane& seeds)
{
    constexpr float sharpness = 3;
    constexpr double weakestTie = 1e-4;
    constexpr double seedTie = 10;
    const auto count = int(seeds.size());

    Eigen::VectorXd diagonal = seeds.reshaped().abs().cast<double>() * seedTie;
    std::vector<Eigen::Triplet<double>> entries;
    for (const int down : {0, 1}) {
        const Plane ties = affinity(colors, 1 - down, down, sharpness);
        const int offset = down == 1 ? int(seeds.rows()) : 1;
        for (int pixel = 0; pixel < count; ++pixel) {
            if (ties(pixel) == 0)
                continue;
            const double tie = ties(pixel) + weakestTie;
            entries.emplace_back(pixel + offset, pixel, -tie);
            diagonal[pixel] += tie;
            diagonal[pixel + offset] += tie;
        }
    }
    for (int pixel = 0; pixel < count; ++pixel)
        entries.emplace_back(pixel, pixel, diagonal[pixel]);
    Eigen::SparseMatrix<double> laplacian(count, count);
    laplacian.setFromTriplets(entries.begin(), entries.end());

    const Eigen::VectorXd sources = seeds.reshaped().max(0.0F).cast<double>() * seedTie;
    const Eigen::VectorXd chances = Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>>(laplacian).solve(sources);
    return chances.cast<float>().reshaped(seeds.rows(), seeds.cols());
}

} // namespace sfumato::finding
