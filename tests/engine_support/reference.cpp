#include "engine_support/reference.h"

#include <algorithm>
#include <cmath>

namespace sfumato::test {
namespace {

using Line = std::vector<Rgba>;

Rgba valueOnLine(const Line& line, int index, char edge)
{
    const int size = static_cast<int>(line.size());
    if (index >= 0 && index < size)
        return line[index];
    const int phase = (index % (2 * size) + 2 * size) % (2 * size);
    switch (edge) {
    case 'w':
        return line[phase % size];
    case 'm':
        return line[phase < size ? phase : 2 * size - 1 - phase];
    case 't':
        return {};
    default:
        return line[index < 0 ? 0 : size - 1];
    }
}

/// Output i sums weights[t] times the line at position(i, t).
Line gather(const Line& line, int outputs, const std::vector<double>& weights, char edge, const auto& position)
{
    Line result(outputs);
    for (int output = 0; output < outputs; ++output) {
        for (int tap = 0; tap < std::ssize(weights); ++tap) {
            const double at = position(output, tap);
            const int left = static_cast<int>(std::floor(at));
            accumulate(result[output], valueOnLine(line, left, edge), weights[tap] * (left + 1 - at));
            if (at > left)
                accumulate(result[output], valueOnLine(line, left + 1, edge), weights[tap] * (at - left));
        }
    }
    return result;
}

std::vector<double> bell(double sigma, int radius)
{
    std::vector<double> weights;
    double sum = 0;
    for (int i = -radius; i <= radius; ++i)
        sum += weights.emplace_back(i == 0 ? 1 : std::exp(-i * i / (2 * sigma * sigma)));
    for (double& weight : weights)
        weight /= sum;
    return weights;
}

/// Blurs the rows and returns them as columns.
Grid blurRowsAndTurn(const Grid& grid, const BlurDefinition& blur, double sigma)
{
    const int width = grid.size.width();
    const int d = blur.downsample;
    const int cells = (width + d - 1) / d;
    const int radius = sigma == 0 ? 0 : blur.radius < 0 ? static_cast<int>(std::ceil(4 * sigma)) : blur.radius;
    const std::vector<double> weights = bell(sigma, radius);
    const char edge = blur.edge[0].toLatin1();
    std::vector<Line> rows;
    for (int y = 0; y < grid.size.height(); ++y) {
        Line line(&grid.at(0, y), &grid.at(0, y) + width);
        line = gather(line, cells, std::vector(d, 1.0 / d), edge, [&](int cell, int tap) { return cell * d + tap; });
        for (int pass = 0; pass < blur.iterations; ++pass)
            line = gather(line, cells, weights, edge,
                          [&](int cell, int tap) { return cell + (tap - radius) * blur.spread; });
        rows.push_back(gather(line, width, {1}, edge, [&](int x, int) { return (x + 0.5) / d - 0.5; }));
    }
    return Grid::of(grid.size.transposed(), [&](int x, int y) { return rows[x][y]; });
}

} // namespace

double decoded(double srgb)
{
    return srgb > 0.04045 ? std::pow((srgb + 0.055) / 1.055, 2.4) : srgb / 12.92;
}

double encoded(double linear)
{
    return linear > 0.0031308 ? 1.055 * std::pow(linear, 5.0 / 12) - 0.055 : 12.92 * linear;
}

void accumulate(Rgba& sum, const Rgba& value, double weight)
{
    for (int channel = 0; channel < 4; ++channel)
        sum[channel] += weight * value[channel];
}

Grid Grid::of(QSize size, const std::function<Rgba(int, int)>& value)
{
    Grid grid{size, {}};
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x)
            grid.values.push_back(value(x, y));
    }
    return grid;
}

Grid Grid::of(const Image& image)
{
    return of(image.size(), [&](int x, int y) { return colorAt(image, x, y); });
}

const Rgba& Grid::at(int x, int y) const
{
    return values[std::clamp(y, 0, size.height() - 1) * size.width() + std::clamp(x, 0, size.width() - 1)];
}

Rgba Grid::between(double x, double y) const
{
    const int left = static_cast<int>(std::floor(x));
    const int top = static_cast<int>(std::floor(y));
    Rgba sum{};
    for (const int row : {top, top + 1}) {
        for (const int column : {left, left + 1})
            accumulate(sum, at(column, row), (1 - std::abs(x - column)) * (1 - std::abs(y - row)));
    }
    return sum;
}

Grid Grid::withColors(const std::function<double(double, int, int, int)>& change) const
{
    return of(size, [&](int x, int y) {
        Rgba value = at(x, y);
        for (int channel = 0; channel < 3; ++channel)
            value[channel] = change(value[channel], channel, x, y);
        return value;
    });
}

Grid Grid::premultiplied(bool toLinear) const
{
    return withColors(
        [&](double value, int, int x, int y) { return (toLinear ? decoded(value) : value) * at(x, y)[3]; });
}

Grid Grid::straight(bool fromLinear) const
{
    return withColors([&](double value, int, int x, int y) {
        const double color = value / std::max(at(x, y)[3], 1e-12);
        return fromLinear ? encoded(color) : color;
    });
}

QString BlurDefinition::step() const
{
    return QString("blur:sigma=%1,sigma-y=%2,radius=%3,iterations=%4,spread=%5,downsample=%6,edge=%7,light=%8")
        .arg(sigma)
        .arg(sigmaY < 0 ? "auto" : QString::number(sigmaY), radius < 0 ? "auto" : QString::number(radius))
        .arg(iterations)
        .arg(spread)
        .arg(downsample)
        .arg(edge, linear ? "linear" : "encoded");
}

Grid BlurDefinition::mix(const Grid& grid) const
{
    return blurRowsAndTurn(blurRowsAndTurn(grid, *this, sigma), *this, sigmaY < 0 ? sigma : sigmaY);
}

Grid BlurDefinition::applyTo(const Image& image) const
{
    return mix(Grid::of(image).premultiplied(linear)).straight(linear);
}

double levelsApart(const Image& image, const Grid& expected)
{
    if (image.size() != expected.size)
        return INFINITY;
    double largest = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            Rgba value = expected.at(x, y);
            for (double& channel : value)
                channel = std::clamp(channel, 0.0, 1.0);
            largest = std::max(largest, levelsApart(colorAt(image, x, y), value));
        }
    }
    return largest;
}

} // namespace sfumato::test
