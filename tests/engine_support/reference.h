#pragma once

#include "support/pictures.h"

#include <QString>

#include <vector>

/// The definitions in double precision, written plainly and sharing no code with the engine.
namespace sfumato::test {

double decoded(double srgb);
double encoded(double linear);

struct Grid {
    QSize size;
    std::vector<Rgba> values;

    static Grid of(QSize size, const std::function<Rgba(int x, int y)>& value);
    /// Encoded, with straight alpha.
    static Grid of(const Image& image);
    /// Clamps to the edges.
    [[nodiscard]] const Rgba& at(int x, int y) const;
    /// Interpolates linearly.
    [[nodiscard]] Rgba between(double x, double y) const;

    /// Changes the colour channels and leaves alpha.
    [[nodiscard]] Grid withColors(const std::function<double(double value, int channel, int x, int y)>& change) const;
    [[nodiscard]] Grid premultiplied(bool toLinear) const;
    [[nodiscard]] Grid straight(bool fromLinear) const;
};

/// Adds `weight` times `value`.
void accumulate(Rgba& sum, const Rgba& value, double weight);

struct BlurDefinition {
    double sigma = 4;
    double sigmaY = -1; ///< Negative for the same as sigma.
    int radius = -1;    ///< Negative for auto.
    int iterations = 1;
    double spread = 1;
    int downsample = 1;
    QString edge = "clamp";
    bool linear = true;

    /// The step that asks the engine for the same.
    [[nodiscard]] QString step() const;
    /// Mixes the values as they are.
    [[nodiscard]] Grid mix(const Grid& grid) const;
    [[nodiscard]] Grid applyTo(const Image& image) const;
};

/// As levelsApart() for images, against unrounded values.
double levelsApart(const Image& image, const Grid& expected);

} // namespace sfumato::test

/// Fails with the figure and `what` unless `levels` is at most `limit`.
#define VERIFY_WITHIN(levels, limit, what)                                                                             \
    do {                                                                                                               \
        const double measured = (levels);                                                                              \
        QVERIFY2(measured <= (limit), qPrintable(QString("%1: off by %2").arg(what).arg(measured)));                   \
    } while (false)
