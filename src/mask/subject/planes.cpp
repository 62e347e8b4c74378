#include "mask/subject/planes.h"

#include "core/parallel.h"

namespace sfumato {
namespace {

template <typename Sample>
void averageRow(const Image& picture, int y, ColorPlanes& colors)
{
    const QSize size = sizeOf(colors[0]);
    const PixelFormat format = picture.format();
    const auto edge = [](qint64 index, int from, int to) { return int(index * from / to); };
    const int top = edge(y, picture.height(), size.height());
    const int bottom = edge(y + 1, picture.height(), size.height());
    using Row = Eigen::Array<Sample, Eigen::Dynamic, 1>;
    Eigen::ArrayXf columns = Eigen::ArrayXf::Zero(Eigen::Index{picture.width()} * format.channels);
    for (int row = top; row < bottom; ++row)
        columns += Row::Map(reinterpret_cast<const Sample*>(picture.row(row)), columns.size()).template cast<float>();

    for (int x = 0; x < size.width(); ++x) {
        const int left = edge(x, picture.width(), size.width());
        const int right = edge(x + 1, picture.width(), size.width());
        const auto mean = [&](int channel) {
            float sum = 0;
            for (int column = left; column < right; ++column)
                sum += columns[column * format.channels + channel];
            return sum / (float(right - left) * float(bottom - top) * float(format.maxSample()));
        };
        const float alpha = format.hasAlpha() ? mean(format.channels - 1) : 1;
        const float red = mean(0) * alpha + 1 - alpha;
        const float green = mean(format.isGrey() ? 0 : 1) * alpha;
        const float blue = mean(format.isGrey() ? 0 : 2) * alpha + 1 - alpha;
        // Brightness counts for less than colour, because shading changes it within one object.
        colors[0](x, y) = (red + 2 * green + blue) / 8;
        colors[1](x, y) = (red - blue) / 2;
        colors[2](x, y) = (2 * green - red - blue) / 4;
    }
}

/// Where a pixel of a resized axis lies between two of the original.
struct Between {
    Between(int index, Eigen::Index from, int to)
    {
        const float position =
            std::clamp((float(index) + 0.5F) * float(from) / float(to) - 0.5F, 0.0F, float(from - 1));
        first = Eigen::Index(position);
        second = std::min(first + 1, from - 1);
        share = position - float(first);
    }

    Eigen::Index first;
    Eigen::Index second;
    float share;
};

/// Along y, where whole rows can be added at a time.
Plane meanDown(const Plane& plane, int radius)
{
    Plane mean = Plane::Zero(plane.rows(), plane.cols());
    for (Eigen::Index y = 0; y < plane.cols(); ++y) {
        for (int offset = -radius; offset <= radius; ++offset)
            mean.col(y) += plane.col(std::clamp<Eigen::Index>(y + offset, 0, plane.cols() - 1));
    }
    return mean / float(2 * radius + 1);
}

} // namespace

ColorPlanes colorPlanes(const Image& picture, QSize size)
{
    const auto blank = [&] { return Plane(size.width(), size.height()); };
    ColorPlanes colors{blank(), blank(), blank()};
    parallelFor(size.height(), [&](int y) {
        picture.format().depth == 8 ? averageRow<quint8>(picture, y, colors) : averageRow<quint16>(picture, y, colors);
    });
    return colors;
}

Plane resized(const Plane& plane, QSize size)
{
    std::vector<Between> columns;
    columns.reserve(size.width());
    for (int x = 0; x < size.width(); ++x)
        columns.emplace_back(x, plane.rows(), size.width());
    Plane result(size.width(), size.height());
    Eigen::ArrayXf line(plane.rows());
    for (int y = 0; y < size.height(); ++y) {
        const Between row(y, plane.cols(), size.height());
        line = plane.col(row.first) + (plane.col(row.second) - plane.col(row.first)) * row.share;
        for (int x = 0; x < size.width(); ++x)
            result(x, y) =
                line[columns[x].first] + (line[columns[x].second] - line[columns[x].first]) * columns[x].share;
    }
    return result;
}

ColorPlanes resized(const ColorPlanes& colors, QSize size)
{
    return {resized(colors[0], size), resized(colors[1], size), resized(colors[2], size)};
}

Plane boxMean(const Plane& plane, int radius)
{
    return meanDown(meanDown(plane, radius).transpose(), radius).transpose();
}

Plane affinity(const ColorPlanes& colors, int dx, int dy, float sharpness)
{
    const QSize size = sizeOf(colors[0]);
    const int width = size.width() - std::abs(dx);
    const int height = size.height() - dy;
    const int left = std::max(-dx, 0);
    Plane ties = Plane::Zero(size.width(), size.height());
    if (width < 1 || height < 1)
        return ties;
    Plane contrast = Plane::Zero(width, height);
    for (const Plane& plane : colors)
        contrast += (plane.block(left, 0, width, height) - plane.block(left + dx, dy, width, height)).square();
    ties.block(left, 0, width, height) = (contrast * (-sharpness / (contrast.mean() + 1e-6F))).max(-20.0F).exp();
    return ties;
}

} // namespace sfumato
